import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";
import { LanguageNames } from "./language-names";
import { COMMON, MOST_TAUGHT } from "./listed-languages";

export default function SetsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["sets"]}>
      <LanguageNames tags={[...MOST_TAUGHT, ...COMMON]}>{children}</LanguageNames>
    </Translations>
  );
}
