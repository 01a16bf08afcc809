import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function ReportsLayout({ children }: { children: ReactNode }): ReactNode {
  return <Translations namespaces={["reports", "rules"]}>{children}</Translations>;
}
