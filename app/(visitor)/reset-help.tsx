import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";

const COMMAND = "npx classroom-hat reset-password";

/** For an installation that sends no e-mail. */
export async function ResetHelp(): Promise<ReactNode> {
  const t = await getT("home");
  return (
    <div className="mt-2 flex flex-col gap-2">
      <p>{t("reset.byCommand")}</p>
      <code dir="ltr" className="rounded-lg bg-paper-deep px-3 py-2 text-sm wrap-anywhere">
        {COMMAND} {t("reset.sampleAddress")}
      </code>
    </div>
  );
}
