import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import { formatOf } from "@/lib/engine/format-of";
import { MAX_TEAMS } from "@/lib/engine/sides";

const LEADERS_SHOWN = 6;

export function Bar({ share }: { share: number }): ReactNode {
  return (
    <div aria-hidden className="h-6 grow overflow-hidden rounded-full border border-line-strong bg-card">
      <div
        className="h-full bg-accent transition-[width]"
        style={{ width: `${Math.min(1, share) * 100}%` }}
      />
    </div>
  );
}

export function GoalBar({ target, reached }: { target: number; reached: number }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <div className="flex w-full items-center gap-4 text-2xl font-black">
      {t("goal.progress", { reached, target })}
      <Bar share={reached / target} />
    </div>
  );
}

/** Shows every side's score. With many sides it shows only the leaders and whoever is playing. */
export function ScoreStrip(): ReactNode {
  const { t } = useTranslation("screen");
  const { view } = useTable();
  const { sides, goal, turn } = view;
  const playing = formatOf(view).isSimultaneous ? [] : (turn?.lineups.map(({ side }) => side) ?? []);
  const scored = sides.flatMap(({ players, score, place }, side) =>
    players.length > 0 && score !== null ? { side, score, place: place ?? 0 } : [],
  );
  const leaders = scored.filter(({ score }) => score > 0).sort((a, b) => a.place - b.place);
  const few = [...new Set([...scored.filter(({ side }) => playing.includes(side)), ...leaders])].slice(
    0,
    LEADERS_SHOWN,
  );
  const shown = scored.length <= MAX_TEAMS ? scored : few.sort((a, b) => a.place - b.place);
  return (
    <section aria-label={t("scores")} className="flex shrink-0 items-end px-5 landscape:h-14">
      {goal ? (
        <GoalBar {...goal} />
      ) : (
        <ul className="flex w-full justify-center gap-2 portrait:flex-wrap portrait:gap-1">
          {shown.map(({ side, score }) => (
            <li
              key={side}
              aria-current={playing.includes(side) || undefined}
              className={`flex min-w-0 items-center gap-2 rounded-2xl border border-line bg-card font-extrabold aria-[current]:border-ink aria-[current]:ring-2 aria-[current]:ring-ink portrait:px-2 portrait:text-base landscape:h-12 landscape:max-w-72 ${shown.length > 5 ? "px-2 text-base" : "px-4 text-2xl"}`}
            >
              <SideBadge side={side} />
              <span key={score} className="animate-pop text-3xl font-black">
                {t("number", { value: score })}
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
