import { Check, Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { stealOf } from "@/app/_play/shared/steal-of";
import type { ShownTurn } from "@/app/_play/shared/table-context";
import { TapButton } from "./tap";
import type { Phone } from "./use-phone";

/** Every device hears of a steal. The one that held the hat turns the word over and marks who had it. */
export function StealCard({ turn, phone }: { turn: ShownTurn; phone: Phone }): ReactNode {
  const { t } = useTranslation("rules");
  const steal = stealOf(turn);
  if (!steal) return null;
  const { number, word, thieves, toggle } = steal;
  return (
    <section className="flex flex-col gap-2 rounded-2xl bg-gold-wash p-3 text-center font-bold">
      <h3 className="text-2xl font-black">{t("steal.title")}</h3>
      <p>{word ? t("steal.who") : `${t("steal.numbered", { number })} ${t("steal.agree")}`}</p>
      <div className="grid gap-2 empty:hidden">
        {word ? (
          turn.stealingSides.map((side) => (
            <TapButton
              key={side}
              phone={phone}
              command={toggle(side)}
              Icon={thieves.includes(side) ? Check : undefined}
            >
              <SideBadge side={side} />
            </TapButton>
          ))
        ) : (
          <TapButton phone={phone} command={{ type: "reveal", turn: turn.number }} Icon={Eye}>
            {t("steal.reveal")}
          </TapButton>
        )}
      </div>
    </section>
  );
}
