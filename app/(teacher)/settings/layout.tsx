import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["account", "home"]}>
      <div className="mx-auto max-w-3xl">{children}</div>
    </Translations>
  );
}
