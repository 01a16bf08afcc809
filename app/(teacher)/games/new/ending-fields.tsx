import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { MINUTE } from "@/lib/engine/clock";
import { formatOf } from "@/lib/engine/format-of";
import { RULE_RANGES, type Ending } from "@/lib/engine/rules";
import { seatingOf } from "@/lib/engine/sides";
import { USUAL_MINUTES } from "@/lib/games/setup/game-draft";
import { NumberField, Select } from "./choice";
import type { PartProps } from "./part-props";

function clockTimeIn(minutes: number): string {
  return new Date(Date.now() + minutes * MINUTE).toTimeString().slice(0, 5);
}

export function EndingFields({ draft, plan, change }: PartProps): ReactNode {
  const { t } = useTranslation("games");
  const { ending } = plan.settings.rules;
  const { hasTaskCards, rounds, hasBoard, isSimultaneous } = formatOf(plan.settings.rules);
  const end = (next: Ending): void => change({ bell: null, changes: { ...draft.changes, ending: next } });
  const choose = {
    circles: () => end({ kind: "circles", circles: 1 }),
    emptyHat: () => end({ kind: "emptyHat" }),
    time: () => end({ kind: "time", minutes: USUAL_MINUTES, bellAt: null }),
    bell: () => change({ bell: clockTimeIn(USUAL_MINUTES) }),
  };
  const emptyHat = hasTaskCards ? "emptyDeck" : rounds ? "lastRound" : "emptyHat";
  const inTurn = seatingOf(plan.settings.rules) === "teams" ? "teams" : "students";
  const circle = hasBoard ? "boards" : isSimultaneous ? "seats" : inTurn;
  return (
    <>
      <Select<keyof typeof choose>
        label={t("option.ending.label")}
        value={draft.bell ? "bell" : ending.kind}
        options={[
          ["circles", t("option.ending.circles")],
          ["emptyHat", t(`option.ending.${emptyHat}`)],
          ["time", t("option.ending.time")],
          ["bell", t("option.ending.bell")],
        ]}
        onChange={(kind) => choose[kind]()}
      />
      {ending.kind === "circles" && (
        <NumberField
          label={t("option.circles")}
          hint={t(`option.circle.${circle}`)}
          value={ending.circles}
          range={RULE_RANGES.circles}
          onChange={(circles) => circles && end({ ...ending, circles })}
        />
      )}
      {ending.kind === "time" && !draft.bell && (
        <NumberField
          label={t("option.minutes")}
          value={ending.minutes}
          range={RULE_RANGES.minutes}
          onChange={(minutes) => minutes && end({ ...ending, minutes })}
        />
      )}
      {draft.bell && (
        <Field label={t("option.bell")}>
          {(control) => (
            <input
              {...control}
              type="time"
              required
              defaultValue={draft.bell ?? ""}
              onChange={({ target }) => target.value && change({ bell: target.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}
