import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SET_UPS, setUpOf, withSetUp } from "@/lib/games/setup/game-draft";
import { GROUPINGS } from "@/lib/games/store/groupings";
import { FormSection, Select, Switch, Tile } from "./choice";
import type { PartProps } from "./part-props";

const MINUTES = [5, 10, 15, 20, 30];
const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];

export function SetUpSection({ draft, plan, change, changeRoom }: PartProps): ReactNode {
  const { t } = useTranslation("games");
  const hasClass = draft.classId !== null;
  const { ending } = plan.settings.rules;
  const length = (
    <div role="radiogroup" aria-label={t("setUp.time")} className="flex flex-wrap items-center gap-1.5">
      <span aria-hidden className="me-1 font-bold">
        {t("setUp.time")}
      </span>
      {MINUTES.map((minutes) => (
        <Tile
          key={minutes}
          group="minutes"
          className="gap-1.5! px-2! py-1! font-bold"
          isOn={!draft.bell && ending.kind === "time" && ending.minutes === minutes}
          onChange={() =>
            changeRoom({
              bell: null,
              changes: { ...draft.changes, ending: { kind: "time", minutes, bellAt: null } },
            })
          }
        >
          {t("setUp.minutes", { minutes })}
        </Tile>
      ))}
    </div>
  );
  return (
    <FormSection title={t("setUp.room")} aside={length}>
      <div
        role="radiogroup"
        aria-label={t("setUp.title")}
        className="grid gap-2 md:auto-cols-fr md:grid-flow-col"
      >
        {SET_UPS.map((it) => (
          <Tile
            key={it}
            group="setUp"
            isOn={setUpOf(draft) === it}
            onChange={() => changeRoom(withSetUp(draft, it))}
          >
            <b className="block leading-tight font-black">{t(`setUp.${it}.name`)}</b>{" "}
            <span className="block text-sm leading-tight text-ink-soft">{t(`setUp.${it}.detail`)}</span>
          </Tile>
        ))}
      </div>
      {draft.usesDevices && (
        <div className="flex flex-wrap items-end gap-x-6 gap-y-2">
          {draft.tableSize !== null && (
            <Select
              label={t("setUp.tableSize")}
              value={draft.tableSize}
              options={TABLE_SIZES.map((size) => [size, t("setUp.students", { count: size })])}
              onChange={(tableSize) => change({ tableSize, usesSaved: false })}
            />
          )}
          {draft.tableSize !== null && hasClass && (
            <Select
              label={t("setUp.grouping.label")}
              value={draft.grouping}
              options={GROUPINGS.map((it) => [it, t(`setUp.grouping.${it}`)])}
              onChange={(grouping) => change({ grouping, arranged: null, usesSaved: false })}
            />
          )}
          <div className="flex flex-wrap gap-x-6 py-2">
            <Switch
              label={t("setUp.sharesDevices")}
              isOn={draft.sharesDevices}
              onChange={(sharesDevices) => changeRoom({ sharesDevices })}
            />
            <Switch
              label={t("setUp.collectsWords")}
              isOn={draft.collectsWords}
              onChange={(collectsWords) => change({ collectsWords })}
            />
          </div>
        </div>
      )}
      {draft.tableSize !== null && hasClass && draft.grouping !== "random" && (
        <p className="text-sm text-ink-soft">{t("setUp.grouping.hint")}</p>
      )}
    </FormSection>
  );
}
