import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function SetsLayout({ children }: { children: ReactNode }): ReactNode {
  return <Translations namespaces={["sets"]}>{children}</Translations>;
}
