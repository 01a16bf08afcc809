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

/** Lists the words to reteach: first those that nobody guessed, then those that are only estimated to be hard. */
export async function ReteachAnswer({ words, schoolClass, isPooled }: Props): Promise<ReactNode> {
  const [t, figures] = [await getT("reports"), await getFigures()];
  const chosen = toReteach(words);
  const missed = chosen.filter(({ nobodyGot }) => nobodyGot);
  const slow = chosen.filter(({ nobodyGot }) => !nobodyGot);
  const more = words.filter(isHard).length - chosen.length;
  const noteOf = (word: WordFigures): string =>
    word.nobodyGot
      ? t("reteach.missed", { count: word.missedShowings })
      : `${figures.guessed(word)} · ${figures.seconds(word.typicalMs)}`;
  const slips = (list: WordFigures[]): ReactNode => (
    <Slips words={list.map((word) => ({ ...word, note: noteOf(word) }))} />
  );
  const allMissed = words.filter(({ nobodyGot }) => nobodyGot).length;
  const title =
    allMissed > missed.length
      ? t("nobodyGotMore", { count: allMissed, shown: missed.length })
      : t("nobodyGot", { count: allMissed });
  return (
    <Takeaway title={allMissed > 0 ? title : t("noneMissed")}>
      {missed.length > 0 && slips(missed)}
      {slow.length > 0 && (
        <>
          <h3 className="text-lg font-black">{t("reteach.slow", { count: slow.length })}</h3>
          {slips(slow)}
        </>
      )}
      {(more > 0 || chosen.some(({ tests }) => tests < SOLID_TESTS)) && (
        <p className="text-ink-soft">
          {more > 0 && t("reteach.more", { count: more })}{" "}
          {chosen.some(({ tests }) => tests < SOLID_TESTS) && t("reteach.thin")}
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
