import { Bot, Play } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useExplainer } from "@/app/_play/shared/guessing/use-explainer";
import { APP_READY_MS, useMoveOn } from "@/app/_play/shared/guessing/use-move-on";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { stalledMs } from "@/lib/engine/rights";
import { OwnStanding } from "../own-standing";
import { Message } from "../phone-parts";
import { TapButton, TapRow } from "../tap";
import { usePhone } from "../use-phone";
import { useOwnPace } from "./use-own-pace";

const BUZZ_MS = 200;

export function BeforeWord({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen", "rules", "play"]);
  const { view } = useTable();
  const { player, name, picture, line } = useExplainer(turn);
  const phone = usePhone(turn, useMoveOn(stalledMs(view), () => {}) === 0);
  const { role } = phone;
  const isApps = player === undefined;
  const start = { type: "start", turn: turn.number } as const;
  const giveToApp = { type: "giveToApp", turn: turn.number } as const;
  // The first word waits, because the table is still reading the rules.
  useOwnPace(
    turn,
    turn.number === 0 ? null : isApps ? APP_READY_MS : stalledMs(view),
    isApps ? start : giveToApp,
  );
  useEffect(() => {
    // A browser refuses to vibrate, and complains, until the page has been touched.
    if (role === "explainer" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [role]);

  const title =
    role === "explainer" || role === "reader"
      ? t(`play:role.${role}`)
      : role === "shared" && !isApps
        ? t("play:role.passTo", { name })
        : line;
  return (
    <>
      <Message picture={role === "explainer" ? "🎩" : picture} title={title}>
        <p className="font-bold text-ink-soft">
          {role === "guesser" || isApps ? t("ready.getReady") : t(`rules:mode.${turn.mode}.rule`)}
        </p>
        {turn.number === 0 && <p className="text-base">{t(`rules:format.${view.format}.how`)}</p>}
        {turn.isWarmUp && <p className="font-bold">{t("screen:ready.warmUp")}</p>}
      </Message>
      {turn.number > 0 && <OwnStanding />}
      <TapRow>
        {!isApps && (
          <TapButton phone={phone} command={giveToApp} Icon={Bot}>
            {t("control.giveToApp")}
          </TapButton>
        )}
      </TapRow>
      <TapRow>
        <TapButton phone={phone} look="main" command={start} Icon={Play}>
          {t("screen:control.start")}
        </TapButton>
      </TapRow>
    </>
  );
}
