import type { ReactNode } from "react";
import type { Teacher } from "@/lib/access/teacher";
import { getT, requestLocale } from "@/lib/i18n/request";
import { lastLanguages } from "@/lib/sets/sets";
import { KeptDraft } from "../drafts/draft";
import { LanguageNames } from "../languages/language-names";
import { COMMON, MOST_TAUGHT } from "../languages/listed-languages";
import { Translations } from "../translations";
import { PasteForm } from "./paste-form";

/** From a pasted list to a game. `teacher` is null for a visitor. */
export async function PasteAndPlay({ teacher }: { teacher: Teacher | null }): Promise<ReactNode> {
  const t = await getT("home");
  const last = teacher && (await lastLanguages(teacher));
  const usual = last ?? { language: "", translationLanguage: await requestLocale() };
  return (
    <section aria-labelledby="paste-and-play" className="card flex flex-col gap-3 p-6 ring-2 ring-accent">
      <h2 id="paste-and-play" className="text-2xl font-black">
        {t("paste.title")}
      </h2>
      <Translations namespaces={["home", "sets", "import"]}>
        <KeptDraft accountId={teacher?.id ?? "visitor"} form="paste-and-play">
          <LanguageNames tags={[...MOST_TAUGHT, ...COMMON, usual.language, usual.translationLanguage]}>
            <PasteForm usual={usual} />
          </LanguageNames>
        </KeptDraft>
      </Translations>
    </section>
  );
}
