import type { ReactNode } from "react";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";

export const generateMetadata = titled("lms", (t) => t("title"));

export default function LmsLayout({ children }: { children: ReactNode }): ReactNode {
  return <Translations namespaces={["lms"]}>{children}</Translations>;
}
