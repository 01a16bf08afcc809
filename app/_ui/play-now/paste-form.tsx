"use client";

import { ArrowLeftRight } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { collectWords, type WordList } from "@/lib/import/collect-words";
import type { ImportedWord } from "@/lib/import/imported-word";
import { newSetLanguages } from "@/lib/import/likely-languages";
import { forOneSet } from "@/lib/import/one-set";
import type { RowProblem } from "@/lib/import/row-problems";
import type { ListLanguages } from "@/lib/import/sheet";
import { Button } from "../button";
import { useDraftPart } from "../drafts/draft";
import { LanguageField } from "../languages/language-field";
import { useLanguageName } from "../languages/use-language-name";
import { SourceInput } from "../list-preview/source-input";
import { suggestedName } from "../list-preview/suggested-name";
import { useList } from "../list-preview/use-list";
import { useRecognisedLanguages } from "../list-preview/use-recognised-languages";
import { Notice } from "../notice";
import { WordText } from "../word-text";
import { TeamChoice } from "./team-choice";

const SHOWN_WORDS = 4;
const NO_LOSS: RowProblem["code"][] = ["duplicate", "heading"];
const NO_WORDS: WordList = { words: [], problems: [] };

/** The first words as slips, so that the teacher sees at a glance which side of the list will be played. */
function FirstWords({ words, languages }: { words: ImportedWord[]; languages: ListLanguages }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-2">
      {words.slice(0, SHOWN_WORDS).map(({ term, translation }, index) => (
        <li
          key={index}
          className="flex max-w-full flex-col bg-paper px-3 py-1 text-center wrap-anywhere shadow-slip"
        >
          <WordText language={languages.language} className="font-black">
            {term}
          </WordText>{" "}
          <WordText language={languages.translationLanguage} className="text-sm text-ink-soft">
            {translation}
          </WordText>
        </li>
      ))}
    </ul>
  );
}

/** `usual` holds the languages to assume where the list does not show its own. */
export function PasteForm({ usual }: { usual: ListLanguages }): ReactNode {
  const { t } = useTranslation(["home", "sets"]);
  const nameOf = useLanguageName();
  const [chosen, setChosen] = useState<Partial<ListLanguages>>({});
  const [isChoosing, setIsChoosing] = useState(false);
  useDraftPart("languages", Object.keys(chosen).length > 0 ? chosen : undefined, setChosen);
  const list = useList("words", { ...usual, ...chosen }, !chosen.language);
  const recognised = useRecognisedLanguages(list.layout);
  const languages = useMemo(
    () => ({ ...(list.layout ? newSetLanguages(list.layout, usual, recognised.value) : usual), ...chosen }),
    [list.layout, usual, recognised.value, chosen],
  );
  const { words, problems } = useMemo(
    () =>
      list.layout
        ? collectWords(forOneSet(list.layout, Boolean(languages.translationLanguage)), languages)
        : NO_WORDS,
    [list.layout, languages],
  );
  const isReading = list.isReading || recognised.isAwaited;
  const lacksLanguage = !languages.language && !isReading;
  const lostRows = problems.filter(({ isKept, code }) => !isKept && !NO_LOSS.includes(code)).length;
  const languageField = (side: keyof ListLanguages): ReactNode => (
    <LanguageField
      label={t(`sets:detail.${side}`)}
      emptyLabel={t(side === "language" ? "sets:language.choose" : "sets:language.none")}
      value={languages[side]}
      onChange={(tag) => {
        setChosen({ ...chosen, [side]: tag });
        setIsChoosing(true);
      }}
    />
  );

  return (
    <div className="grid items-start gap-x-8 gap-y-4 md:grid-cols-2">
      <SourceInput
        list={list}
        wording={{ label: t("paste.label"), hint: t("paste.hint"), sample: t("sets:new.sample") }}
      />
      {words.length === 0 ? (
        <p className="grid place-items-center self-stretch rounded-xl bg-paper p-6 text-center text-ink-soft">
          {t(list.layout && !list.isReading ? "paste.noWords" : "paste.next")}
        </p>
      ) : (
        <div className="flex min-w-0 flex-col gap-3">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <p role="status" className="font-bold">
              {t("paste.words", { count: words.length })}
              {languages.language && ` · ${nameOf(languages.language)}`}
            </p>
            {!isChoosing && !lacksLanguage && (
              <button type="button" className="link" onClick={() => setIsChoosing(true)}>
                {t("paste.changeLanguage")}
              </button>
            )}
            {words.some(({ translation, definition }) => translation || definition) && (
              <Button
                size="small"
                className="ms-auto"
                onClick={() => {
                  list.swap();
                  setChosen({});
                }}
              >
                <ArrowLeftRight aria-hidden />
                {t("paste.swap")}
              </Button>
            )}
          </div>
          <FirstWords words={words} languages={languages} />
          <Notice tone="note">{lostRows > 0 && t("paste.lost", { lines: lostRows })}</Notice>
          <Notice tone="note">{lacksLanguage && t("paste.whichLanguage")}</Notice>
          {(isChoosing || lacksLanguage) && (
            <div className="grid gap-3 sm:grid-cols-2">
              {languageField("language")}
              {languageField("translationLanguage")}
            </div>
          )}
          <TeamChoice
            source={{
              kind: "list",
              list: { title: suggestedName(list), topic: "", ...languages, entries: words },
            }}
            isDisabled={isReading || !languages.language}
            onStarted={list.forgetDraft}
          />
        </div>
      )}
    </div>
  );
}
