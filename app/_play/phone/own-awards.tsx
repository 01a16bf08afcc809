import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AWARD_PICTURES, AwardFeat } from "@/app/_play/shared/award";
import { useGame } from "@/app/_play/shared/game-context";
import { useTable } from "@/app/_play/shared/table-context";
import { Emoji } from "@/app/_ui/emoji";
import { useOwnSide } from "./use-own-side";

/** In steps of the stylesheet's `--order`, which makes it about half a second. */
const BETWEEN_CARDS = 7;

/** The awards that went to this student, or to their whole side. */
export function OwnAwards(): ReactNode {
  const { t } = useTranslation(["stage", "play"]);
  const { awards } = useTable().view;
  const ownPlayer = useGame().frame?.seat?.player;
  const ownSide = useOwnSide();
  return awards
    .filter(({ player, side }) => (player === null ? side === ownSide : player === ownPlayer))
    .map((award, index) => (
      <div
        key={award.kind}
        data-award
        style={{ "--order": (index + 1) * BETWEEN_CARDS }}
        className="stage-turn flex shrink-0 items-center gap-3 rounded-(--round) bg-gold px-3 py-2 shadow-card calm:bg-gold-wash"
      >
        <Emoji
          emoji={AWARD_PICTURES[award.kind]}
          label=""
          className="flex rounded-full bg-white p-2 text-3xl"
        />
        <div className="min-w-0 leading-tight wrap-anywhere">
          <p className="text-sm font-bold">
            {t(award.player === null ? "play:award.shared" : "play:award.own")}
          </p>
          <h3 className="text-2xl leading-tight font-black">{t(`awards.${award.kind}.title`)}</h3>
          <p className="font-bold">
            <AwardFeat award={award} />
          </p>
        </div>
      </div>
    ));
}
