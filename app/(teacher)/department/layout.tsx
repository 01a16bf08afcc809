import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function DepartmentLayout({ children }: { children: ReactNode }): ReactNode {
  return <Translations namespaces={["department"]}>{children}</Translations>;
}
