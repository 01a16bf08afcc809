import { ArrowLeftRight, ArrowRight, Drama, Flag, HandGrab, Shield, ShieldCheck, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import type { DrawnTwist } from "@/lib/engine/twist-view";

const ICONS = {
  double: Zap,
  shield: Shield,
  steal: HandGrab,
  swap: ArrowLeftRight,
  blocked: ShieldCheck,
  rule: Drama,
  final: Flag,
};

/** The teams that a twist falls on. Points travel from the rival to the side. */
function Teams({ twist }: { twist: DrawnTwist }): ReactNode {
  const { t } = useTranslation("twists");
  if (twist.kind === "rule") return null;
  if (!("rival" in twist)) return <SideBadge side={twist.side} />;
  if (twist.isBlocked) return <SideBadge side={twist.rival} />;
  const Arrow = twist.kind === "swap" ? ArrowLeftRight : ArrowRight;
  return (
    <>
      <SideBadge side={twist.rival} /> <Arrow aria-hidden className="size-[1em] shrink-0 rtl:-scale-x-100" />{" "}
      <SideBadge side={twist.side} /> <span dir="ltr">{t("season.gained", { value: twist.points })}</span>
    </>
  );
}

/** Announces a twist or the final round above the waiting turn, so that it costs no key press. */
function Announcement({ twist }: { twist: DrawnTwist | null }): ReactNode {
  const { t } = useTranslation("twists");
  const kind = twist ? (twist.isBlocked ? "blocked" : twist.kind) : "final";
  const Icon = ICONS[kind];
  return (
    <section
      role="status"
      aria-label={t("twist.label")}
      className="stage-land card mx-auto flex max-w-full shrink-0 flex-wrap items-center justify-center gap-x-6 border-4 border-gold px-6 py-2"
    >
      <h2 className="flex items-center gap-3 text-5xl leading-tight font-black">
        <Icon aria-hidden className="size-[1em] fill-gold" />
        {t(`twist.${kind}.title`)}
      </h2>
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-3 text-3xl font-black empty:hidden">
          {twist?.kind === "rule" ? t(`rule.${twist.rule}`) : twist && <Teams twist={twist} />}
        </p>
        {kind !== "rule" && <p className="text-xl font-bold">{t(`twist.${kind}.detail`)}</p>}
      </div>
    </section>
  );
}

/** What has just come out of the hat, and during the turn a reminder of its rule. */
export function TwistNews(): ReactNode {
  const { t } = useTranslation("twists");
  const { twists, turn } = useTable().view;
  if (!twists || !turn) return null;
  if (twists.drawn ?? twists.opensFinalRound) return <Announcement key={turn.number} twist={twists.drawn} />;
  if (!twists.rule || turn.phase !== "playing") return null;
  return (
    <p className="card mx-auto flex shrink-0 items-center gap-2 px-4 py-1 text-xl font-black">
      <Drama aria-hidden className="size-[1.1em] fill-gold" />
      {t(`rule.${twists.rule}`)}
    </p>
  );
}
