import { ArrowRight, Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fit } from "@/app/_play/shared/fit";
import { useGame } from "@/app/_play/shared/game-context";
import { REVEAL_MS } from "@/app/_play/shared/guessing/use-move-on";
import { TaughtWord } from "@/app/_play/shared/slip";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import { useSettled } from "@/app/_play/shared/use-settled";
import { Burst } from "../burst";
import { OwnStanding } from "../own-standing";
import { TapButton, TapRow } from "../tap";
import { usePhone } from "../use-phone";
import { useOwnPace } from "./use-own-pace";

export function AfterWord({ turn }: { turn: ShownTurn }): ReactNode {
  const { t } = useTranslation(["guessing", "screen"]);
  const { view } = useTable();
  const { guessing, game } = useGame().frame ?? {};
  const phone = usePhone(turn);
  const isSettled = useSettled();
  const { word, count, outcome } = turn.showings.at(-1) ?? {};
  const next = { type: "next", turn: turn.number } as const;
  // With no one answering, the game would otherwise play itself to its end.
  useOwnPace(turn, outcome === "uncounted" ? null : REVEAL_MS, next);
  const { gained = 0, isRight = false } = guessing?.standing ?? {};
  const result = count
    ? t("gotIt", { ...count })
    : t(outcome === "fouled" ? "reveal.foul" : "reveal.noAnswers");
  // One student's tap must not take the word off the screens of a class, or of a table that is still reading it.
  const isLeading =
    phone.role !== "guesser" ||
    view.sides.length === 1 ||
    (outcome === "uncounted" && (game?.tableCount ?? 0) > 1);
  return (
    <>
      <div role="status" className="flex grow flex-col gap-2 text-center">
        {count && (isRight || gained > 0) && (
          <p className="flex animate-draw items-center justify-center gap-2 rounded-2xl bg-good p-3 text-3xl font-black text-white">
            <Check aria-hidden strokeWidth={4} className="size-8 shrink-0" />
            {t(isRight ? "answer.right" : "reveal.wellExplained")}{" "}
            {gained > 0 && <span dir="ltr">{t("screen:signed", { value: gained })}</span>}
          </p>
        )}
        <Fit max={3} className="min-h-40! grow">
          {word && (
            <>
              <div data-revealed className="mx-auto flex w-fit animate-flip p-[0.15em]">
                <TaughtWord word={word} />
              </div>
              <p className="mt-2 text-lg font-bold text-ink-soft">{t("reveal.sayIt")}</p>
            </>
          )}
        </Fit>
        <h2 className="text-xl font-black">{result}</h2>
      </div>
      {count && (isRight || gained > 0) && <Burst />}
      <OwnStanding />
      <TapRow>
        {isLeading && (
          <TapButton phone={phone} look="main" command={next} Icon={ArrowRight} isDisabled={!isSettled}>
            {t("screen:control.next")}
          </TapButton>
        )}
      </TapRow>
    </>
  );
}
