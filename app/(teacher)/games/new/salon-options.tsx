import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toggled } from "@/app/_ui/toggled";
import { TASK_MODES } from "@/lib/engine/modes";
import type { Rules } from "@/lib/engine/rules";
import { DECKS, CONDITIONS, CONDITION_CARDS } from "@/lib/engine/salon-cards";
import { Select, Switch } from "./choice";

const PACES = [0.5, 0.75, 1, 1.5, 2];

export function SalonOptions({
  salon,
  onChange,
}: {
  salon: Rules["salon"];
  onChange: (part: Partial<Rules["salon"]>) => void;
}): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  return (
    <>
      <div className="flex flex-col gap-3">
        <Select
          label={t("option.deck.label")}
          value={salon.deck}
          options={DECKS.map((deck) => [deck, t(`option.deck.${deck}`)])}
          onChange={(deck) => onChange({ deck })}
        />
        <Select
          label={t("option.pace")}
          value={salon.pace}
          options={PACES.map((pace) => [pace, t("option.paceValue", { pace })])}
          onChange={(pace) => onChange({ pace })}
        />
        <Switch
          label={t("option.halfActing")}
          isOn={salon.actingPace < 1}
          onChange={(isOn) => onChange({ actingPace: isOn ? 0.5 : 1 })}
        />
        <Switch
          label={t("option.inTeams")}
          isOn={salon.inTeams}
          onChange={(inTeams) => onChange({ inTeams })}
        />
      </div>
      {TASK_MODES.map((mode) => {
        const modes = toggled(salon.modes, mode);
        return (
          <div key={mode} role="group" aria-label={t(`rules:mode.${mode}.name`)}>
            <div className="mb-1 border-b border-line text-lg font-black">
              {/* The deck needs at least one mode. */}
              <Switch
                label={t(`rules:mode.${mode}.name`)}
                isOn={salon.modes.includes(mode)}
                onChange={() => modes.length > 0 && onChange({ modes })}
              />
            </div>
            {salon.modes.includes(mode) &&
              CONDITIONS.filter((it) => CONDITION_CARDS[it].mode === mode).map((it) => (
                <Switch
                  key={it}
                  label={t(`rules:condition.${it}`)}
                  isOn={salon.conditions.includes(it)}
                  onChange={() => onChange({ conditions: toggled(salon.conditions, it) })}
                />
              ))}
          </div>
        );
      })}
    </>
  );
}
