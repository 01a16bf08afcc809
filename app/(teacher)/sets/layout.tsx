import type { ReactNode } from "react";
import { Translations } from "@/app/_ui/translations";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { COMMON, MOST_TAUGHT } from "@/app/_ui/languages/listed-languages";

export default function SetsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["sets"]}>
      <LanguageNames tags={[...MOST_TAUGHT, ...COMMON]}>{children}</LanguageNames>
    </Translations>
  );
}
