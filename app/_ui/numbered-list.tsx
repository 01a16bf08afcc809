import type { ReactNode } from "react";
import { breaksIn } from "@/lib/text/hyphenation";
import { directionOf } from "@/lib/text/language";
import { InSlices } from "./in-slices";
import { NumberedRow, type NumberedWord, type RowProps } from "./numbered-row";

interface Props {
  title: string;
  note?: ReactNode;
  /** The language of the words that do not name their own. */
  language: string;
  translationLanguage?: string;
  words: NumberedWord[];
  /** Stands between the title and the words. */
  children?: ReactNode;
}

/** This many words fit on one page in two columns, even with translations. A longer list gets three columns. */
const SHORT_LIST = 36;
const WORDS_A_SLICE = 50;

async function HyphenatedNumberedRow(
  props: Omit<RowProps, "breaks" | "translationBreaks">,
): Promise<ReactNode> {
  const { term, translation = "" } = props.word;
  const breaks = await breaksIn(term, props.language);
  const translationBreaks = await breaksIn(translation, props.translationLanguage);
  return <NumberedRow {...props} breaks={breaks} translationBreaks={translationBreaks} />;
}

/**
 * The printed list on which an explainer looks up the number that the projector shows. It may run over several
 * pages.
 */
export function NumberedList({
  title,
  note,
  language,
  translationLanguage = "",
  words,
  children,
}: Props): ReactNode {
  const hasPictures = words.some(({ emoji, pictureUrl }) => emoji || pictureUrl);
  const hasSentences = words.some(({ sentences }) => sentences?.length);
  const digits = String(Math.max(0, ...words.map(({ number }) => number))).length;
  return (
    <section>
      <h2 className="text-[16pt] font-black wrap-anywhere">
        <bdi>{title}</bdi>
      </h2>
      {note && <p className="text-[9pt] text-ink-soft">{note}</p>}
      {children}
      <ol
        dir={directionOf(language)}
        className={`mt-[4mm] gap-[7mm] ${hasSentences || words.length <= SHORT_LIST ? "columns-2 text-[14pt]" : "columns-3 text-[10pt]"}`}
      >
        <InSlices items={words} size={WORDS_A_SLICE}>
          {(word, index) => (
            <HyphenatedNumberedRow
              key={index}
              word={word}
              language={word.language ?? language}
              translationLanguage={word.translationLanguage ?? translationLanguage}
              digits={digits}
              hasPictures={hasPictures}
            />
          )}
        </InSlices>
      </ol>
    </section>
  );
}
