import type { ReactNode } from "react";
import { LanguageNames } from "@/app/_ui/languages/language-names";
import { COMMON, MOST_TAUGHT } from "@/app/_ui/languages/listed-languages";
import { Translations } from "@/app/_ui/translations";

export default function SetsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Translations namespaces={["sets", "fill", "shelf"]}>
      <LanguageNames tags={[...MOST_TAUGHT, ...COMMON]}>{children}</LanguageNames>
    </Translations>
  );
}
