"use client";

import { Plus, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isComposing } from "@/app/_ui/is-composing";
import { api } from "@/lib/client/api";
import { groupedBy } from "@/lib/grouped-by";
import type { ClueChoice } from "@/lib/lexicon/clue-choices";
import { LIMITS } from "@/lib/limits";
import { overlongField } from "@/lib/sets/checks";
import type { EntryDraft } from "@/lib/sets/entry";
import { cleanText } from "@/lib/text/clean";
import { searchKey } from "@/lib/text/search";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { Emoji } from "../emoji";
import { Notice } from "../notice";
import { toggled } from "../toggled";
import { useAnswer } from "../use-answer";
import { WordText } from "../word-text";
import { RetryNotice } from "./retry-notice";

interface ListProps {
  choices: ClueChoice[];
  language: string;
  chosen: string[];
  onToggle: (sentence: string) => void;
}

function ClueList({ choices, language, chosen, onToggle }: ListProps): ReactNode {
  const { t } = useTranslation("fill");
  const [search, setSearch] = useState("");
  const wanted = searchKey(search.trim());
  const found = choices.filter(({ sentence, meaning }) =>
    searchKey(`${sentence} ${meaning}`).includes(wanted),
  );
  return (
    <>
      <input
        type="search"
        dir="auto"
        aria-label={t("clues.search")}
        placeholder={t("clues.search")}
        className="input"
        autoFocus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="h-[clamp(10rem,100dvh-27rem,28rem)] overflow-y-auto rounded-xl border border-line-strong bg-white px-3 pb-3">
        {[...groupedBy(found, ({ kind }) => kind)].map(([kind, clues]) => (
          <fieldset key={kind} className="grid min-w-0 gap-x-3 sm:grid-cols-2 lg:grid-cols-3">
            <legend className="pt-3 pb-1 font-black">{t(`clues.kind.${kind}`)}</legend>
            {clues.map(({ icon, sentence, meaning }) => (
              <label
                key={sentence}
                className="flex min-h-11 items-center gap-2 rounded-xl px-2 py-1 hover:bg-paper has-checked:bg-accent-wash"
              >
                <input
                  type="checkbox"
                  className="size-5 shrink-0"
                  checked={chosen.includes(sentence)}
                  onChange={() => onToggle(sentence)}
                />
                <Emoji emoji={icon} label="" className="shrink-0 text-xl" />
                <span className="flex min-w-0 flex-col items-start leading-tight">
                  <WordText language={language} className="font-bold">
                    {sentence}
                  </WordText>{" "}
                  <span className="text-sm text-ink-soft">{meaning}</span>
                </span>
              </label>
            ))}
          </fieldset>
        ))}
        {found.length === 0 && <p className="pt-3 text-ink-soft">{t("clues.nothing")}</p>}
      </div>
    </>
  );
}

interface Props {
  word: EntryDraft;
  language: string;
  onPick: (clues: string[]) => void;
  onClose: () => void;
}

/** The teacher ticks the lexicon's sentences or writes their own. The clues keep the order in which they were added. */
export function CluePicker({ word, language, onPick, onClose }: Props): ReactNode {
  const { t } = useTranslation("fill");
  const [chosen, setChosen] = useState([...new Set(word.clues)]);
  const [own, setOwn] = useState("");
  const term = word.term.slice(0, LIMITS.termLength);
  const { value, isAwaited, problem, refresh } = useAnswer(`${language} ${term}`, () =>
    api("POST", "/api/lexicon/clues", { language, term }),
  );
  // A sentence that is still in the box counts, so that nothing typed is lost.
  const clues = [...new Set([...chosen, cleanText(own)])].filter(Boolean);
  const isTooLong = overlongField({ clues }) !== undefined;
  const toggle = (sentence: string): void => setChosen(toggled(chosen, sentence));
  const addOwn = (): void => {
    setChosen(clues);
    setOwn("");
  };
  return (
    <Dialog title={t("clues.title", { term: word.term })} onClose={onClose} isWide>
      <RetryNotice problem={problem} onRetry={refresh} />
      {isAwaited && <div className="h-[clamp(13.75rem,100dvh-23.25rem,31.75rem)]" />}
      {value && value.clues.length > 0 && (
        <ClueList choices={value.clues} language={language} chosen={chosen} onToggle={toggle} />
      )}
      <div className="flex gap-2">
        <input
          lang={language}
          dir="auto"
          aria-label={t("clues.own")}
          placeholder={t("clues.own")}
          className="input"
          value={own}
          onChange={({ target }) => setOwn(target.value)}
          onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && addOwn()}
        />
        <Button className="shrink-0" onClick={addOwn}>
          <Plus aria-hidden />
          {t("clues.add")}
        </Button>
      </div>
      <Notice tone="problem">{isTooLong && t("clues.tooLong", { limit: LIMITS.fieldLength })}</Notice>
      <div className="flex flex-wrap items-end justify-end gap-3">
        <ul aria-label={t("clues.chosen")} className="flex min-w-0 grow basis-64 flex-wrap gap-2">
          {chosen.map((sentence) => (
            <li
              key={sentence}
              className="flex items-center rounded-xl bg-accent-wash ps-3 font-bold wrap-anywhere"
            >
              <WordText language={language}>{sentence}</WordText>
              <Button
                look="quiet"
                size="small"
                aria-label={t("clues.remove", { sentence })}
                onClick={() => toggle(sentence)}
              >
                <X aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
        <Button look="primary" disabled={isTooLong} onClick={() => onPick(clues)}>
          {t("clues.use")}
        </Button>
      </div>
    </Dialog>
  );
}
