import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { Meaning, WordPicture, hasPicture } from "@/app/_play/shared/slip";
import { useTable } from "@/app/_play/shared/table-context";
import { PhraseText } from "@/app/_ui/stem-line";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import type { ShownHelp } from "@/lib/engine/protocol/word-help";
import { showsRelated } from "@/lib/engine/rules";
import { directionOf } from "@/lib/text/language";

/** Only the first sentence and the most telling ones are shown, which keeps them large enough for the back row. */
const MOST_SENTENCES = 3;

function Name({ word }: { word: ShownWord }): ReactNode {
  const { support, isPictureOnly } = useTable().view;
  if (isPictureOnly && hasPicture(word)) {
    return (
      <>
        <WordPicture word={word} className="text-[1.8em]" />
        <span className="sr-only">{word.term}</span>
      </>
    );
  }
  return (
    <div className="flex items-center justify-center-safe gap-[0.25em]">
      {support === "help" && <WordPicture word={word} className="text-[1.2em]" />}
      <p className="flex flex-col items-center">
        <span data-word className="font-black">
          <WordText language={word.language} breaks={word.breaks}>
            {word.term}
          </WordText>
        </span>
        <span className="flex flex-wrap justify-center gap-x-[0.6em] text-[0.45em] font-bold text-ink-soft">
          {word.reading && <WordText language={word.language}>{word.reading}</WordText>}
          {support === "help" && <Meaning word={word} />}
        </span>
      </p>
    </div>
  );
}

function Related({ word }: { word: ShownWord }): ReactNode {
  const { t } = useTranslation("screen");
  const isForbidden = useTable().view.support === "challenge";
  return (
    <p className="flex flex-wrap items-center justify-center gap-[0.25em] font-bold">
      {isForbidden && <Ban aria-hidden className="size-[1em]" />}
      <b className="sr-only">{t(isForbidden ? "playing.forbidden" : "playing.related")}</b>
      {word.related.map((text, index) => (
        <WordText
          key={index}
          language={word.language}
          breaks={word.breaks}
          className={`rounded-full px-[0.6em] py-[0.1em] ${isForbidden ? "bg-bad-wash text-bad" : "bg-gold-wash"}`}
        >
          {text}
        </WordText>
      ))}
    </p>
  );
}

interface Props {
  /** Its place on the board. */
  order: number;
  word: ShownWord;
  help: ShownHelp | null;
  hasMeanings: boolean;
}

/** One word of a board, with what its explainers can say about it. */
export function BoardWord({ order, word, help, hasMeanings }: Props): ReactNode {
  const { view } = useTable();
  const sentences =
    help?.sentences.filter((_, at, all) => at === 0 || at > all.length - MOST_SENTENCES) ?? [];
  const hasRelated = view.turn?.mode === "explain" && showsRelated(view) && word.related.length > 0;
  return (
    <li
      style={{ "--order": order }}
      className={`stage-rise flex min-w-0 flex-col rounded-(--round) px-3 py-1 shadow-card portrait:min-h-40 ${SLIP_COLOURS[word.level]}`}
    >
      <Fit max={4.5} className="grow-4 basis-0">
        <Name word={word} />
      </Fit>
      {help && sentences.length > 0 ? (
        <Fit max={2} className="grow-5 basis-0">
          <ol data-sentences dir={directionOf(help.language)} className="mx-auto w-fit font-extrabold">
            {sentences.map((sentence) => (
              <li key={sentence.text}>
                <PhraseText
                  phrase={sentence}
                  language={help.language}
                  meaningLanguage={hasMeanings ? help.meaningLanguage : undefined}
                />
              </li>
            ))}
          </ol>
        </Fit>
      ) : (
        hasRelated && (
          <Fit max={1.8} className="grow-3 basis-0">
            <Related word={word} />
          </Fit>
        )
      )}
    </li>
  );
}
