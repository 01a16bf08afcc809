import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { lexiconLanguageOf, type LexiconLanguage } from "@/lib/lexicon/languages";
import type { LanguagePair } from "@/lib/sets/starter/language-pair";

export interface NamedLanguage {
  tag: LexiconLanguage;
  name: string;
}

interface Props {
  pair: LanguagePair;
  languages: NamedLanguage[];
  onChange: (pair: LanguagePair) => void;
}

export function PairFields({ pair, languages, onChange }: Props): ReactNode {
  const { t } = useTranslation("library");
  /** Choosing the language that the other side has swaps the sides. */
  const choose = (language: LexiconLanguage, translation: LexiconLanguage | ""): void =>
    onChange({ language, translationLanguage: translation === language ? pair.language : translation });
  const optionsBut = (excluded?: LexiconLanguage): ReactNode =>
    languages
      .filter(({ tag }) => tag !== excluded)
      .map(({ tag, name }) => (
        <option key={tag} value={tag}>
          {name}
        </option>
      ));

  return (
    <div className="flex w-full max-w-lg min-w-0 items-end gap-1">
      <Field label={t("language")} className="flex-1">
        {(control) => (
          <select
            {...control}
            value={pair.language}
            onChange={({ target }) =>
              choose(lexiconLanguageOf(target.value) ?? pair.language, pair.translationLanguage)
            }
          >
            {optionsBut()}
          </select>
        )}
      </Field>
      <Button
        look="quiet"
        size="small"
        className="mb-1"
        aria-label={t("swap")}
        disabled={!pair.translationLanguage}
        onClick={() => choose(pair.translationLanguage || pair.language, pair.language)}
      >
        <ArrowLeftRight aria-hidden />
      </Button>
      <Field label={t("translationLanguage")} className="flex-1">
        {(control) => (
          <select
            {...control}
            value={pair.translationLanguage}
            onChange={({ target }) => choose(pair.language, lexiconLanguageOf(target.value) ?? "")}
          >
            {optionsBut(pair.language)}
            <option value="">{t("noTranslations")}</option>
          </select>
        )}
      </Field>
    </div>
  );
}
