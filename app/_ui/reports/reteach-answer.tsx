import type { ReactNode } from "react";
import { getT } from "@/lib/i18n/request";
import { SOLID_TESTS, isHard, toReteach } from "@/lib/reports/word-order";
import type { WordFigures } from "@/lib/reports/word-report";
import { Translations } from "../translations";
import { getFigures } from "./figures";
import { HardestButtons } from "./hardest-buttons";
import { Takeaway, Slips } from "./sections";

interface Props {
  /** The words are sorted with the hardest first. */
  words: WordFigures[];
  schoolClass?: { id: string; name: string; archivedAt: Date | null };
  /** The words come from all classes together. */
  isPooled?: boolean;
}

const hasCount = ({ pairsAsked, studentsAsked }: WordFigures): boolean => pairsAsked + studentsAsked > 0;

/** Lists the words to reteach: those that nobody guessed, those that too few got, then those that are only estimated to be hard. */
export async function ReteachAnswer({ words, schoolClass, isPooled }: Props): Promise<ReactNode> {
  const [t, figures] = [await getT("reports"), await getFigures()];
  const chosen = toReteach(words);
  const missed = chosen.filter(({ nobodyGot }) => nobodyGot);
  const few = chosen.filter(({ nobodyGot, fewGot }) => fewGot && !nobodyGot);
  const slow = chosen.filter(({ nobodyGot, fewGot }) => !fewGot && !nobodyGot);
  const isThin = chosen.some(({ evidence }) => evidence < SOLID_TESTS);
  const more = words.filter(isHard).length - chosen.length;
  const noteOf = (word: WordFigures): string =>
    [
      hasCount(word) &&
        !word.nobodyGot &&
        word.tests > 1 &&
        `${t("column.guessRate")} ${figures.percent(word.guessRate)}`,
      ...figures.counts(word.firstCounts),
      word.nobodyGot &&
        word.missedShowings > Number(hasCount(word)) &&
        t("reteach.missed", { count: word.missedShowings }),
      !word.nobodyGot && !hasCount(word) && figures.guessed(word),
      word.typicalMs !== null && figures.seconds(word.typicalMs),
    ]
      .filter(Boolean)
      .join(" · ");
  const slips = (list: WordFigures[]): ReactNode => (
    <Slips words={list.map((word) => ({ ...word, note: noteOf(word) }))} />
  );
  const allMissed = words.filter(({ nobodyGot }) => nobodyGot).length;
  const title =
    allMissed > missed.length
      ? t("nobodyGotMore", { count: allMissed, shown: missed.length })
      : t("nobodyGot", { count: allMissed });
  const fewTitle = t("reteach.few", { count: few.length });
  const isUntested = words.length > 0 && words.every(({ uncounted, attempts }) => uncounted === attempts);
  const otherTitle = few.length > 0 ? fewTitle : t(isUntested ? "count.none" : "noneMissed");
  return (
    <Takeaway title={allMissed > 0 ? title : otherTitle}>
      {missed.length > 0 && slips(missed)}
      {few.length > 0 && allMissed > 0 && <h3 className="text-lg font-black">{fewTitle}</h3>}
      {few.length > 0 && slips(few)}
      {slow.length > 0 && (
        <>
          <h3 className="text-lg font-black">{t("reteach.slow", { count: slow.length })}</h3>
          {slips(slow)}
        </>
      )}
      {(more > 0 || isThin) && (
        <p className="text-ink-soft">
          {more > 0 && t("reteach.more", { count: more })} {isThin && t("reteach.thin")}
        </p>
      )}
      {chosen.length > 0 && (
        <Translations namespaces={["reports"]}>
          <HardestButtons
            wordIds={chosen.map(({ id }) => id)}
            schoolClass={schoolClass}
            isPooled={isPooled}
          />
        </Translations>
      )}
    </Takeaway>
  );
}
