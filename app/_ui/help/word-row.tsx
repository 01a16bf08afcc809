import { ImagePlus, ListChecks } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ListLanguages } from "@/lib/import/sheet";
import { pictureUrl } from "@/lib/sets/editor/cells";
import { hasChange, type HelpRow, type WordChoice } from "@/lib/sets/help/plan";
import { Button } from "../button";
import { Emoji } from "../emoji";
import { WordText } from "../word-text";

export type PickerName = "picture" | "clues";

interface Props {
  row: HelpRow;
  languages: ListLanguages;
  onChoose: (choice: WordChoice) => void;
  onOpen: (picker: PickerName) => void;
}

const PICTURE = "grid size-13 shrink-0 place-items-center rounded-xl text-3xl";
const SENSE =
  "flex min-h-11 max-w-full items-center gap-2 rounded-xl border border-line-strong bg-white px-2 py-1 text-start hover:bg-accent-wash aria-pressed:border-accent aria-pressed:ring-2 aria-pressed:ring-accent";

/** A picture that the word has already is only shown. Any other can be changed. */
function Picture({ row: { word, change }, onOpen }: Pick<Props, "row" | "onOpen">): ReactNode {
  const { t } = useTranslation("fill");
  if (word.pictureId)
    return <img src={pictureUrl(word.pictureId)} alt="" className={`${PICTURE} object-contain`} />;
  if (word.emoji) return <Emoji emoji={word.emoji} className={`${PICTURE} overflow-hidden`} />;
  const label = t("picture.title", { term: word.term });
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`${PICTURE} hover:bg-accent-wash ${change.emoji ? "bg-paper" : "border border-dashed border-line-strong"}`}
      onClick={() => onOpen("picture")}
    >
      {change.emoji ? (
        <Emoji emoji={change.emoji} />
      ) : (
        <ImagePlus aria-hidden className="size-5 text-ink-soft" />
      )}
    </button>
  );
}

function Senses({ row, onChoose }: Pick<Props, "row" | "onChoose">): ReactNode {
  const { t } = useTranslation("fill");
  const { word, offer, sense, choice } = row;
  return (
    <div role="group" aria-label={t("sense.question", { term: word.term })} className="flex flex-wrap gap-2">
      {offer.senses.map(({ id, meaning, detail, filling }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === sense?.id}
          className={SENSE}
          onClick={() => onChoose({ senseId: id, isTaken: true })}
        >
          <Emoji emoji={filling.emoji ?? ""} label="" className="shrink-0 text-2xl" />
          <span className="max-w-56 min-w-0 leading-tight">
            <bdi className="block font-extrabold">{meaning}</bdi>{" "}
            <bdi className="block text-xs text-ink-soft">{detail}</bdi>
          </span>
        </button>
      ))}
      <button
        type="button"
        aria-pressed={choice.senseId === null}
        className={`${SENSE} px-3 text-sm font-bold`}
        onClick={() => onChoose({ senseId: null })}
      >
        {t("sense.none")}
      </button>
    </div>
  );
}

/** The smaller things that a word gets, on one line. */
function Extras({ row: { change }, languages }: Pick<Props, "row" | "languages">): ReactNode {
  const { t } = useTranslation("fill");
  const notes = [
    change.reading,
    change.partOfSpeech,
    change.drawable === false && t("notDrawn"),
    change.showable === false && t("notMimed"),
  ].filter(Boolean);
  return (
    <p className="flex flex-wrap items-center gap-x-1.5 gap-y-1 text-sm empty:hidden">
      {change.related?.map((related) => (
        <WordText key={related} language={languages.language} className="rounded-lg bg-paper-deep px-2">
          {related}
        </WordText>
      ))}
      {notes.length > 0 && <span className="text-ink-soft">{notes.join(" · ")}</span>}
    </p>
  );
}

/** One word, with what it will get. */
export function WordRow({ row, languages, onChoose, onOpen }: Props): ReactNode {
  const { t } = useTranslation("fill");
  const { word, offer, choice, change, isQuestion, isTaken } = row;
  const [wantsSenses, setWantsSenses] = useState(false);
  const showsSenses = isQuestion || wantsSenses || choice.senseId !== undefined;
  const isUnanswered = isQuestion && choice.senseId === undefined;
  const isLeftOut = hasChange(row) && !isTaken && !row.isDraft;
  return (
    <div
      className={`flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2 ${isUnanswered ? "bg-gold-wash" : ""}`}
    >
      <div className="flex w-64 max-w-full items-center gap-3">
        <input
          type="checkbox"
          aria-label={t("take", { term: word.term })}
          className={`size-6 shrink-0 ${hasChange(row) ? "" : "invisible"}`}
          checked={isTaken}
          onChange={({ target }) => onChoose({ isTaken: target.checked })}
        />
        <Picture row={isLeftOut ? { ...row, change: {} } : row} onOpen={onOpen} />
        <p className="flex min-w-0 flex-col items-start leading-tight wrap-anywhere">
          <WordText language={languages.language} className="text-lg font-black">
            {word.term}
          </WordText>
          <WordText
            language={languages.translationLanguage}
            className={word.translation ? "text-ink-soft" : "font-bold text-accent"}
          >
            {word.translation ||
              (change.translation && !isLeftOut && <ins className="no-underline">{change.translation}</ins>)}
          </WordText>
        </p>
      </div>
      <div className="flex min-w-0 grow basis-64 flex-col items-start gap-1 wrap-anywhere">
        {showsSenses && <Senses row={row} onChoose={onChoose} />}
        {isLeftOut ? (
          <p className="text-ink-soft">{t("leftOut")}</p>
        ) : (
          <>
            <p className="empty:hidden">
              {row.isDraft && (
                <span className="me-2 rounded-lg bg-gold px-2 text-sm font-extrabold">{t("draft.mark")}</span>
              )}
              {change.clues && (
                <WordText language={languages.language} className="font-bold">
                  {change.clues.join(" ")}
                </WordText>
              )}
            </p>
            <Extras row={row} languages={languages} />
          </>
        )}
        {!word.clues?.length && !isUnanswered && (choice.clues ?? !row.sense?.filling.clues?.length) && (
          <Button size="small" onClick={() => onOpen("clues")}>
            <ListChecks aria-hidden />
            {t("clues.choose")}
          </Button>
        )}
      </div>
      {!showsSenses && row.sense && offer.senses.length > 1 && (
        <Button size="small" look="quiet" onClick={() => setWantsSenses(true)}>
          {t(offer.isGuess ? "sense.guessed" : "sense.change")}
        </Button>
      )}
    </div>
  );
}
