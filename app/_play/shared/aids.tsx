import { Ban } from "lucide-react";
import { memo, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PhraseText, StemLine } from "@/app/_ui/stem-line";
import { WordText } from "@/app/_ui/word-text";
import type { ShownView } from "@/lib/engine/protocol/game-text";
import type { ShownHelp } from "@/lib/engine/protocol/word-help";
import { showsRelated } from "@/lib/engine/rules";
import { directionOf } from "@/lib/text/language";
import { Fit } from "./fit";
import { useTable, type ShownTurn } from "./table-context";
import { useAfterPaint } from "./use-after-paint";

/** Past this many sentences the earliest give way, since they have been said already. */
const MOST_SENTENCES = 4;
/** Related words give way to more sentences than this, which keeps those large enough for the back row. */
const MOST_WITH_RELATED = 2;
const ROW = "flex flex-wrap items-center justify-center gap-[0.3em] py-[0.15em]";
const CHIP = "rounded-full px-[0.7em] py-[0.15em] font-bold";

function ThingsToSay({ help, hasMeanings }: { help: ShownHelp; hasMeanings: boolean }): ReactNode {
  const { language, sentences, stems } = help;
  const languages = { language, meaningLanguage: hasMeanings ? help.meaningLanguage : undefined };
  if (sentences.length === 0) {
    return (
      <div className="paper mx-auto w-fit divide-y-[0.05em] divide-line px-[0.4em]">
        {stems.map((stem, index) => (
          <StemLine key={index} stem={stem} {...languages} className="py-[0.15em]" />
        ))}
      </div>
    );
  }
  const first = Math.max(0, sentences.length - MOST_SENTENCES);
  return (
    <ol data-sentences dir={directionOf(language)} className="flex flex-wrap justify-center gap-[0.2em]">
      {sentences.slice(first).map((sentence, index) => (
        <li
          key={first + index}
          className="flex rounded-[0.4em] border-[0.08em] border-transparent bg-card px-[0.4em] py-[0.1em] font-extrabold last:border-accent"
        >
          <PhraseText phrase={sentence} {...languages} />
        </li>
      ))}
    </ol>
  );
}

/** It does not change with a hint, so that the word above stays still. */
function heightOf(help: ShownHelp | null, hasWordBank: boolean): string {
  if (!help) return hasWordBank ? "h-2/5" : "h-1/4";
  return help.sentences.length > 0 ? "h-1/2 portrait:h-3/4" : "h-3/5 portrait:h-3/4";
}

interface Props {
  turn: ShownTurn;
  help: ShownHelp | null;
  hasMeanings: boolean;
}

interface Shown extends Props {
  view: ShownView;
  /** The aids only keep their room, so that the word above them has its final size. */
  isBlank?: boolean;
}

const WordAids = memo(function WordAids({ view, turn, help, hasMeanings, isBlank }: Shown): ReactNode {
  const { t } = useTranslation("screen");
  const { word, listing, mode } = turn;
  const sentenceCount = help?.sentences.length ?? 0;
  const hasRelated = mode === "explain" && showsRelated(view) && sentenceCount <= MOST_WITH_RELATED;
  const related = hasRelated ? (word?.related ?? []) : [];
  // The word bank is for guessers, who cannot be looking at a screen that shows the word, so help takes its room.
  const wordBank = word && help ? [] : turn.wordBank;
  if (!help && related.length + wordBank.length === 0) return null;
  const isForbidden = view.support === "challenge";
  const height = heightOf(help, wordBank.length > 0);
  const room = word || listing ? height : "grow";
  if (isBlank) return <div className={room} />;
  return (
    <Fit max={sentenceCount > 0 ? 2.5 : 2} isScaled className={room}>
      {help && <ThingsToSay help={help} hasMeanings={hasMeanings} />}
      {word && related.length > 0 && (
        <p className={`${ROW} ${help ? "text-[0.75em]" : ""}`}>
          {isForbidden && <Ban aria-hidden className="size-[1em]" />}
          <b className={help ? "sr-only" : "text-[0.7em]"}>
            {t(isForbidden ? "playing.forbidden" : "playing.related")}
          </b>
          {related.map((text, index) => (
            <WordText
              key={index}
              language={word.language}
              breaks={word.breaks}
              className={`${CHIP} ${isForbidden ? "bg-bad-wash text-bad" : "bg-gold-wash"}`}
            >
              {text}
            </WordText>
          ))}
        </p>
      )}
      {wordBank.length > 0 && (
        <ul aria-label={t("playing.wordBank")} className={ROW}>
          {wordBank.map(({ term, language }, index) => (
            <li key={index} className={`${CHIP} border-[0.05em] border-line bg-card`}>
              <WordText language={language}>{term}</WordText>
            </li>
          ))}
        </ul>
      )}
    </Fit>
  );
});

/** Shows what to say, the related or forbidden words and the word bank, without naming a student's level. */
export function Aids({ turn, help, hasMeanings }: Props): ReactNode {
  const { view } = useTable();
  const newest = useMemo((): Shown => ({ view, turn, help, hasMeanings }), [view, turn, help, hasMeanings]);
  // A new word is drawn first, and its aids a frame later.
  const mayWait = (it: Shown): boolean => it.isBlank || it.turn.showings.length !== turn.showings.length;
  const shown = useAfterPaint(newest, mayWait, { ...newest, isBlank: true });
  return <WordAids {...shown} />;
}
