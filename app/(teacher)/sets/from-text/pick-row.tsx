import { Scissors, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Emoji } from "@/app/_ui/emoji";
import { WordText } from "@/app/_ui/word-text";
import { LIMITS } from "@/lib/limits";
import type { LookedUp } from "@/lib/sets/from-text/look-up";
import type { Passage } from "@/lib/sets/from-text/passage";
import { sentenceAt, wordsIn, type Pick } from "@/lib/sets/from-text/picks";

interface Props {
  passage: Passage;
  pick: Pick;
  found: LookedUp | undefined;
  translationLanguage: string;
  /** Puts these picks in the place of this one. */
  onReplace: (picks: Pick[]) => void;
}

export function PickRow({ passage, pick, found, translationLanguage, onReplace }: Props): ReactNode {
  const { t } = useTranslation("text");
  const { text, language } = passage;
  const written = text.slice(...pick.span);
  const words = wordsIn(passage, pick.span);
  const [start, end] = sentenceAt(passage, pick.span[0]);
  const change = (changes: Partial<Pick>): void => onReplace([{ ...pick, ...changes }]);
  return (
    <li className="flex items-start gap-2 py-2">
      <span className="w-9 shrink-0 text-3xl">
        <Emoji emoji={found?.entry.emoji ?? ""} />
      </span>
      <div className="flex min-w-0 grow flex-col gap-1">
        <div className="flex flex-wrap gap-1 *:min-w-32 *:flex-1">
          <input
            aria-label={t("pick.term", { written })}
            className="input font-bold"
            lang={language || undefined}
            dir="auto"
            maxLength={LIMITS.termLength}
            placeholder={found?.entry.term}
            value={pick.term ?? found?.entry.term ?? written}
            onChange={({ target }) => change({ term: target.value, senseId: undefined })}
          />
          {translationLanguage && (
            <input
              aria-label={t("pick.translation", { written })}
              className="input"
              lang={translationLanguage}
              dir="auto"
              maxLength={LIMITS.fieldLength}
              placeholder={found && (found.entry.translation || t("pick.unknown"))}
              value={pick.translation ?? found?.entry.translation ?? ""}
              onChange={({ target }) => change({ translation: target.value })}
            />
          )}
        </div>
        {found && found.senses.length > 0 && (
          <label className="flex items-center gap-2 text-sm font-bold">
            {t("pick.sense")}
            <select
              className="input min-h-9 min-w-0 flex-1 py-0 text-sm"
              value={pick.senseId ?? found.senseId}
              onChange={({ target }) => change({ senseId: target.value, translation: undefined })}
            >
              {found.senses.map(({ id, label }) => (
                <option key={id} value={id}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <WordText language={language} className="text-sm wrap-anywhere text-ink-soft">
          {text.slice(start, pick.span[0])}
          <b>{written}</b>
          {text.slice(pick.span[1], end)}
        </WordText>
      </div>
      <div className="flex flex-col">
        <Button
          look="quiet"
          size="small"
          aria-label={t("pick.remove", { written })}
          onClick={() => onReplace([])}
        >
          <X aria-hidden />
        </Button>
        {words.length > 1 && (
          <Button
            look="quiet"
            size="small"
            aria-label={t("pick.split", { written })}
            title={t("pick.split", { written })}
            onClick={() => onReplace(words.map((span) => ({ span })))}
          >
            <Scissors aria-hidden />
          </Button>
        )}
      </div>
    </li>
  );
}
