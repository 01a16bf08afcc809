import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";

export default function ClassesLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["classes", "import", "sets", "fill", "stage", "year"]}>
      {children}
    </Translations>
  );
}
