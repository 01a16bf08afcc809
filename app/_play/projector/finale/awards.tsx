import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AWARD_PICTURES, AwardFeat } from "@/app/_play/shared/award";
import { Fit } from "@/app/_play/shared/fit";
import { ResultBadge } from "@/app/_play/shared/result-badge";
import { useTable } from "@/app/_play/shared/table-context";
import { Emoji } from "@/app/_ui/emoji";
import { teamColour } from "@/app/_ui/team";
import type { Award } from "@/lib/engine/awards";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { WithHat } from "../parts/with-hat";

/** In steps of the stylesheet's `--order`, which makes it about half a second. */
const BETWEEN_CARDS = 7;

function AwardCard({ award, order }: { award: Award<ShownWord>; order: number }): ReactNode {
  const { t } = useTranslation("stage");
  const { view, names } = useTable();
  const { kind, side, player } = award;
  const isWholeClass = view.sides.length === 1;
  return (
    <li
      data-team={teamColour(order)}
      style={{ "--order": order * BETWEEN_CARDS }}
      className={`paper stage-turn flex min-w-min flex-col items-center p-[0.15em] pb-[0.35em] portrait:basis-full ${view.awards.length % 2 === 0 && view.awards.length < 6 ? "basis-[45%]" : "basis-[29%]"}`}
    >
      <h3 className="team-fill flex w-full flex-col items-center rounded-[calc(var(--round)-0.15em)] p-[0.3em] text-[0.75em] font-black">
        <Emoji
          emoji={AWARD_PICTURES[kind]}
          label=""
          className="mb-[0.1em] flex rounded-full bg-white p-[0.2em] text-[1.5em]"
        />
        {t(`awards.${kind}.title`)}
      </h3>
      <p className="my-auto px-[0.2em] py-[0.15em] text-[1.1em] font-black">
        {player !== null ? (
          <bdi>{names[player]}</bdi>
        ) : isWholeClass ? (
          t("awards.class")
        ) : (
          <ResultBadge side={side} />
        )}
      </p>
      <p className="px-[0.3em] text-[0.6em] font-bold text-ink-soft">
        <AwardFeat award={award} />
      </p>
    </li>
  );
}

/** No title says "best" or "most", because the awards are spread over as many children as possible. */
export function Awards(): ReactNode {
  const { t } = useTranslation("stage");
  const { awards } = useTable().view;
  return (
    <WithHat mood="cheering" size="large">
      <h2 className="headline text-center text-6xl">{t("awards.title")}</h2>
      <Fit max={3.6} className="grow portrait:min-h-96">
        <ul className="flex flex-wrap justify-center gap-[min(0.45em,2%)] gap-y-[0.45em] p-[0.25em]">
          {awards.map((award, order) => (
            <AwardCard key={award.kind} award={award} order={order} />
          ))}
        </ul>
      </Fit>
    </WithHat>
  );
}
