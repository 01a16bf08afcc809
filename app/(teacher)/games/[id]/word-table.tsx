import type { ReactNode } from "react";
import { OutcomeChip } from "@/app/_ui/outcome";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import { SECOND } from "@/lib/game/clock";
import { getT } from "@/lib/i18n/request";
import type { GameReport, ReportWord } from "@/lib/reports/game-report";

function Slips({ words }: { words: ReportWord[] }): ReactNode {
  return (
    <ul className="mt-3 flex flex-wrap gap-2">
      {words.map(({ slip, term, language, level }) => (
        <li
          key={slip}
          className={`px-3 py-1 text-lg font-extrabold wrap-anywhere shadow-slip ${SLIP_COLOURS[level]}`}
        >
          <WordText language={language}>{term}</WordText>
        </li>
      ))}
    </ul>
  );
}

/** What happened comes first, and the figures after it. */
export async function WordTable({ report: { words, unplayed } }: { report: GameReport }): Promise<ReactNode> {
  const [t, rules] = [await getT("reports"), await getT("rules")];
  const missed = words.filter(({ nobodyGot }) => nobodyGot);
  const hasModes = new Set(words.flatMap(({ attempts }) => attempts.map(({ mode }) => mode))).size > 1;
  return (
    <>
      <section className="rounded-2xl bg-gold-wash p-5">
        <h2 className="text-2xl font-black">
          {missed.length > 0 ? t("nobodyGot", { count: missed.length }) : t("noneMissed")}
        </h2>
        {missed.length > 0 && <Slips words={missed} />}
      </section>
      <section>
        <h2 id="words" className="text-2xl font-black">
          {t("words.title")}
        </h2>
        <p className="mb-3 text-ink-soft">{t("words.detail")}</p>
        <div className="card overflow-x-auto" role="region" aria-labelledby="words" tabIndex={0}>
          <table className="w-full [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2 [&_th]:text-start">
            <thead className="text-sm text-ink-soft">
              <tr>
                <th scope="col">{t("words.word")}</th>
                <th scope="col">{t("words.guessed")}</th>
                <th scope="col">{t("words.time")}</th>
                <th scope="col">{t("words.attempts")}</th>
              </tr>
            </thead>
            <tbody>
              {words.map((word) => (
                <tr key={word.slip} className="border-t border-line">
                  <th scope="row" className="min-w-40 wrap-anywhere">
                    <WordText language={word.language} className="text-lg font-black">
                      {word.term}
                    </WordText>{" "}
                    <WordText
                      language={word.translationLanguage}
                      className="block w-fit font-medium text-ink-soft"
                    >
                      {word.translation}
                    </WordText>
                  </th>
                  <td className="font-bold whitespace-nowrap">
                    {t("words.share", { guessed: word.guessed, attempts: word.attempts.length })}
                  </td>
                  <td className="whitespace-nowrap">
                    {word.typicalMs === null ? "–" : t("seconds", { seconds: word.typicalMs / SECOND })}
                  </td>
                  <td className="min-w-64">
                    <ul className="flex flex-wrap gap-1 text-sm">
                      {word.attempts.map(({ outcome, ms, mode, unknown, revealed }, index) => (
                        <li key={index}>
                          <OutcomeChip outcome={outcome}>
                            {[
                              unknown ? t("words.unknown") : rules(`outcome.${outcome}`),
                              t("seconds", { seconds: ms / SECOND }),
                              hasModes && rules(`mode.${mode}.name`),
                              revealed && t("words.revealed"),
                            ]
                              .filter(Boolean)
                              .join(" · ")}
                          </OutcomeChip>
                        </li>
                      ))}
                    </ul>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {unplayed.length > 0 && (
          <details className="mt-3">
            <summary className="w-fit py-1 font-bold">{t("unplayed", { count: unplayed.length })}</summary>
            <Slips words={unplayed} />
          </details>
        )}
      </section>
    </>
  );
}
