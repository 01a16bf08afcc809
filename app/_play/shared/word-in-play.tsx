import { Ban, Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import type { Listing, ShownWord } from "@/lib/engine/protocol/game-text";
import { Fit } from "./fit";
import { Meaning, Slip, WordPicture, hasPicture } from "./slip";
import { useTable, type ShownTurn } from "./table-context";

const FRAMES = ["kind", "use", "where", "has", "opposite"] as const;
const CHIP = "rounded-full px-[0.7em] py-[0.15em] font-bold";

function WordSlip({ word }: { word: ShownWord }): ReactNode {
  const { support, isPictureOnly } = useTable().view;
  if (isPictureOnly && hasPicture(word)) {
    return (
      <Slip level={word.level} className="animate-draw">
        <WordPicture word={word} className="text-[1.8em]" />
        <span className="sr-only">{word.term}</span>
      </Slip>
    );
  }
  return (
    <Slip level={word.level} className="animate-draw">
      <span className="flex items-center gap-[0.25em]">
        {support === "help" && <WordPicture word={word} />}
        <span data-word className="font-black">
          <WordText language={word.language} breaks={word.breaks}>
            {word.term}
          </WordText>
        </span>
      </span>
      {word.reading && (
        <WordText language={word.language} className="text-[0.3em] font-bold">
          {word.reading}
        </WordText>
      )}
      {support === "help" && <Meaning word={word} className="text-[0.3em] font-bold text-ink-soft" />}
    </Slip>
  );
}

export function ListNumber({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <Slip level={listing.level} className="animate-draw">
      <bdi className="text-[max(0.7rem,0.17em)] font-bold text-ink-soft">
        {listing.listName || t("playing.onYourList")}
      </bdi>
      <span data-listing className="font-black">
        {listing.number}
      </span>
    </Slip>
  );
}

/** Shows the clues or forbidden words, the sentence frames and the word bank, without naming a student's level. */
function Aids({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation("screen");
  const { view, learned, info } = useTable();
  const { word, wordBank, mode } = turn;
  const isHelp = view.support === "help";
  const related = view.support !== "plain" && mode === "explain" ? (word?.related ?? []) : [];
  const frames = isHelp && (word || turn.listing) && mode === "explain" ? FRAMES : [];
  if (related.length + frames.length + wordBank.length === 0) return null;
  const Icon = isHelp ? Lightbulb : Ban;
  const row = "flex flex-wrap items-center justify-center gap-[0.3em] py-[0.15em]";
  return (
    <Fit
      max={2}
      className={!word && !turn.listing ? "grow" : wordBank.length > 0 ? "h-2/5 shrink-0" : "h-1/4 shrink-0"}
    >
      {word && related.length > 0 && (
        <p className={row}>
          <Icon aria-hidden className="size-[1em]" />
          <b className="text-[0.7em]">{t(isHelp ? "playing.clues" : "playing.forbidden")}</b>
          {related.map((text, index) => (
            <WordText
              key={index}
              language={word.language}
              className={`${CHIP} ${isHelp ? "bg-gold-wash" : "bg-bad-wash text-bad"}`}
            >
              {text}
            </WordText>
          ))}
        </p>
      )}
      <p className={`${row} text-[0.75em]`}>
        {frames.map((frame) => (
          <WordText
            key={frame}
            language={info.learnedLocale}
            className={`${CHIP} bg-accent-wash text-accent-deep`}
          >
            {learned(`frame.${frame}`)}
          </WordText>
        ))}
      </p>
      {wordBank.length > 0 && (
        <ul aria-label={t("playing.wordBank")} className={row}>
          {wordBank.map(({ term, language, breaks }, index) => (
            <li key={index} className={`${CHIP} border border-line bg-card`}>
              <WordText language={language} breaks={breaks}>
                {term}
              </WordText>
            </li>
          ))}
        </ul>
      )}
    </Fit>
  );
}

/** Shows the word if this viewer may see it, and otherwise `children` or the word's number on the printed list. */
export function WordInPlay({ turn, children }: { turn: ShownTurn; children?: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 grow flex-col">
      <Fit max={11} className={turn.word || turn.listing || turn.wordBank.length === 0 ? "grow" : "hidden"}>
        <div key={turn.showings.length} className="flex justify-center-safe p-[0.15em]">
          {turn.word && <WordSlip word={turn.word} />}
          {children || (turn.listing && <ListNumber listing={turn.listing} />)}
        </div>
      </Fit>
      <Aids turn={turn} />
    </div>
  );
}
