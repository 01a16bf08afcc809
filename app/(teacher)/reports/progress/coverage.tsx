import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { InSlices } from "@/app/_ui/in-slices";
import { getFigures } from "@/app/_ui/reports/figures";
import { DataTable, Slips } from "@/app/_ui/reports/sections";
import { SelfReported } from "@/app/_ui/reports/self-reported";
import { getT } from "@/lib/i18n/request";
import { addressOf } from "@/lib/reports/address";
import type { SideBySide, UnplayedSet } from "@/lib/reports/set-coverage";
import { ChartBar } from "../parts/charts";

const SETS_A_SLICE = 10;

export async function ClassesTable({ set, classes }: SideBySide): Promise<ReactNode> {
  const [t, figures] = [await getT("reports"), await getFigures()];
  const longest = Math.max(1, ...classes.map(({ typicalMs }) => typicalMs ?? 0));
  const columns = [
    t("filter.class"),
    figures.withoutRepeats(t("column.guessRate")),
    figures.withoutRepeats(t("words.time")),
    t("column.wordsPlayed"),
    t("column.games"),
    figures.withoutRepeats(t("column.attempts")),
  ];
  const barred = (share: number, text: string, hasHands = false): ReactNode => (
    <td>
      <div className="flex items-center gap-3 whitespace-nowrap">
        <ChartBar share={share} />
        {text}
      </div>
      {hasHands && <SelfReported isPart />}
    </td>
  );
  return (
    <DataTable label={t("progress.sideBySide", { title: set.title })} columns={columns}>
      {classes.map(({ id, name, guessRate, typicalMs, words, games, attempts, pairsAsked }) => (
        <tr key={id}>
          <th scope="row" className="name-cell">
            <bdi>{name}</bdi>
          </th>
          {barred(guessRate ?? 0, figures.percent(guessRate), pairsAsked > 0)}
          {barred((typicalMs ?? 0) / longest, figures.seconds(typicalMs))}
          <td className="whitespace-nowrap">{figures.score({ right: words, tried: set.words })}</td>
          <td>{figures.number(games)}</td>
          <td>{figures.number(attempts)}</td>
        </tr>
      ))}
    </DataTable>
  );
}

export async function Unplayed({
  sets,
  classId,
}: {
  sets: UnplayedSet[];
  classId?: string;
}): Promise<ReactNode> {
  const t = await getT("reports");
  return (
    <InSlices items={sets} size={SETS_A_SLICE}>
      {({ id, title, language, words, unplayed, terms }, index) => (
        <details key={id} open={index === 0} className="card px-5 py-3">
          <summary className="py-1 wrap-anywhere">
            <bdi className="font-extrabold">{title}</bdi>{" "}
            <span className="text-ink-soft">· {t("progress.unplayedOf", { unplayed, words })}</span>
          </summary>
          <div className="my-2 flex flex-col items-start gap-3">
            <Slips words={terms.map((term) => ({ term, language }))} />
            {unplayed > terms.length && (
              <p className="text-ink-soft">{t("andMore", { more: unplayed - terms.length })}</p>
            )}
            <ButtonLink href={addressOf("/games/new", { set: id, class: classId })} size="small">
              <Play aria-hidden />
              {t("progress.playSet")}
            </ButtonLink>
          </div>
        </details>
      )}
    </InSlices>
  );
}
