import { Drama, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import type { DrawnTwist } from "@/lib/engine/twist-view";
import { usePhone } from "./use-phone";

/** The sides that a twist falls on, with what it does to their scores. */
function effectsOf(twist: DrawnTwist | null): { side: number; change: number }[] {
  if (!twist || twist.kind === "rule") return [];
  if (!("rival" in twist)) return [{ side: twist.side, change: 0 }];
  const points = twist.isBlocked ? 0 : twist.points;
  return [
    { side: twist.side, change: points },
    { side: twist.rival, change: -points },
  ];
}

/** Tells a student of a twist that falls on their team. A device that is no one's own is told of every twist. */
export function TwistNote({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["twists", "screen"]);
  const { twists } = useTable().view;
  const { role, side: ownSide } = usePhone(turn);
  if (!twists) return null;
  const { drawn, opensFinalRound, rule } = twists;
  const effects = effectsOf(drawn);
  const isConcerned = effects.some(({ side }) => ownSide === undefined || side === ownSide);
  const own = drawn && drawn.kind !== "rule" && isConcerned && (drawn.isBlocked ? "blocked" : drawn.kind);
  const kind = opensFinalRound ? "final" : own;
  return (
    <div role="status" className="flex shrink-0 flex-col gap-2 text-center wrap-anywhere empty:hidden">
      {kind && (
        <div className="paper stage-turn border-4 border-gold! px-3 py-2">
          <p className="flex items-center justify-center gap-2 text-3xl leading-tight font-black">
            <Sparkles aria-hidden className="size-7 shrink-0 fill-gold" />
            {t(`twist.${kind}.title`)}
          </p>
          <p className="font-bold text-ink-soft">{t(`twist.${kind}.detail`)}</p>
          <p className="flex flex-wrap justify-center gap-x-5 text-xl font-black">
            {effects.map(({ side, change }) => (
              <span key={side}>
                <SideBadge side={side} />{" "}
                {change !== 0 && <span dir="ltr">{t("screen:signed", { value: change })}</span>}
              </span>
            ))}
          </p>
        </div>
      )}
      {rule && role !== "listener" && turn.phase !== "review" && (
        <p className="stage-turn flex items-center justify-center gap-2 rounded-(--round) bg-gold px-3 py-1 text-lg leading-tight font-black">
          <Drama aria-hidden className="shrink-0" />
          {drawn?.kind === "rule" && t("twist.rule.title")} {t(`rule.${rule}`)}
        </p>
      )}
    </div>
  );
}
