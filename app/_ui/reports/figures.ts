import { SECOND } from "@/lib/engine/clock";
import { getT, requestLocale } from "@/lib/i18n/request";
import type { Counts } from "@/lib/reports/tally";

const NONE = "–";

export interface Figures {
  number: (value: number) => string;
  percent: (share: number | null) => string;
  seconds: (ms: number | null) => string;
  /** Writes a time in minutes and seconds. */
  duration: (ms: number) => string;
  score: (score: { right: number; tried: number }) => string;
  /** The guess rate as a count, which leaves out fouls and words that were cut off. */
  guessed: (tally: { guessed: number; missed: number }) => string;
  /** How many of the class got a word, with one text for each kind of count that it has. */
  counts: (counts: Counts) => string[];
  /** Labels a figure to say that it leaves out words that a table had already seen. */
  withoutRepeats: (name: string) => string;
}

/** Writes figures in the visitor's language, and a dash where there is none. */
export async function getFigures(): Promise<Figures> {
  const [t, locale] = [await getT("reports"), await requestLocale()];
  const [plain, percent] = [
    new Intl.NumberFormat(locale),
    new Intl.NumberFormat(locale, { style: "percent" }),
  ];
  const score: Figures["score"] = ({ right, tried }) =>
    tried === 0 ? NONE : t("words.share", { guessed: right, attempts: tried });
  return {
    number: (value) => plain.format(value),
    percent: (share) => (share === null ? NONE : percent.format(share)),
    seconds: (ms) => (ms === null ? NONE : t("seconds", { seconds: ms / SECOND })),
    duration(ms) {
      const seconds = Math.ceil(ms / SECOND);
      return seconds < 60
        ? t("seconds", { seconds })
        : t("minutes", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
    },
    score,
    counts: ({ pairsRight, pairsAsked, studentsRight, studentsAsked }) =>
      [
        pairsAsked > 0 &&
          `${t("count.hands", { right: pairsRight, count: pairsAsked })} · ${t("count.selfReported")}`,
        studentsAsked > 0 && t("count.answers", { right: studentsRight, count: studentsAsked }),
      ].filter((text) => text !== false),
    withoutRepeats: (name) => t("column.withoutRepeats", { name }),
    guessed: ({ guessed, missed }) => score({ right: guessed, tried: guessed + missed }),
  };
}
