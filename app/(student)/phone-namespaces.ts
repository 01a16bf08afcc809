import type { Namespace } from "@/lib/i18n/namespaces";

/** The texts that a student's phone and a remote need, beside `common`. */
export const PHONE_NAMESPACES: Namespace[] = ["play", "screen", "rules", "guessing", "stage", "twists"];
