import type { ReactNode } from "react";
import { ErasedNotice } from "@/app/_ui/erased-notice";
import { Translations } from "@/app/_ui/translations";
import { getT } from "@/lib/i18n/request";

export default async function SettingsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getT("account");
  return (
    <Translations namespaces={["account", "home"]}>
      <div className="mx-auto max-w-3xl">
        <ErasedNotice messages={{ student: t("student.erased"), class: t("class.erased") }} />
        {children}
      </div>
    </Translations>
  );
}
