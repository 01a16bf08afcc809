import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatOf } from "@/lib/engine/format-of";
import { TASK_MODES } from "@/lib/engine/modes";
import { PAIRINGS, partnerRules, type Rules } from "@/lib/engine/rules";
import { allowsTwists } from "@/lib/engine/twists";
import { Select, Switch } from "./choice";
import type { PartProps } from "./part-props";

/** The few settings of the chosen format that are not folded away. */
export function FormatSettings({ draft, plan, change }: PartProps): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const { rules, classId, tableSize } = plan.settings;
  const { hasBoard, hasPrivateAnswers, hasSteals, choosesMode } = formatOf(rules);
  const set = (part: Partial<Rules>): void => change({ changes: { ...draft.changes, ...part } });
  const partners = partnerRules(rules);
  const choosesPairing = hasBoard && classId !== null;
  const isByLevel = partners.pairing === "mixed" || partners.pairing === "matched";
  return (
    <>
      <div className="flex flex-wrap items-end gap-x-6 gap-y-2 empty:hidden">
        {hasBoard && (
          <Select
            label={t("partners.scoring.label")}
            value={draft.isOneTeam ? "together" : "teams"}
            options={(["together", "teams"] as const).map((it) => [it, t(`partners.scoring.${it}`)])}
            onChange={(scoring) => change({ isOneTeam: scoring === "together" })}
          />
        )}
        {choosesPairing && (
          <Select
            label={t("partners.pairing.label")}
            value={partners.pairing}
            options={PAIRINGS.map((it) => [it, t(`partners.pairing.${it}`)])}
            onChange={(pairing) => set({ partners: { ...partners, pairing } })}
          />
        )}
        {hasPrivateAnswers && (
          <Select
            label={t("explainer.label")}
            value={rules.appExplains ? "app" : "students"}
            options={(["students", "app"] as const).map((it) => [it, t(`explainer.${it}`)])}
            onChange={(explainer) => set({ appExplains: explainer === "app" })}
          />
        )}
        {choosesMode && !(hasPrivateAnswers && rules.appExplains) && (
          <Select
            label={t("option.mode")}
            value={rules.mode}
            options={TASK_MODES.map((mode) => [mode, t(`rules:mode.${mode}.name`)])}
            onChange={(mode) => set({ mode })}
          />
        )}
        {hasBoard && (
          <div className="py-2">
            <Switch
              label={t("partners.changesPartners")}
              isOn={partners.changesPartners}
              onChange={(changesPartners) => set({ partners: { ...partners, changesPartners } })}
            />
          </div>
        )}
        {tableSize === null && allowsTwists(rules, plan.sizes[0]?.length ?? 0) && (
          <div className="py-2">
            <Switch
              label={t("option.hasTwists")}
              isOn={Boolean(rules.hasTwists)}
              onChange={(hasTwists) => set({ hasTwists })}
            />
          </div>
        )}
        {hasSteals && (
          <div className="py-2">
            <Switch
              label={t("option.allowsSteals")}
              isOn={Boolean(rules.allowsSteals)}
              onChange={(allowsSteals) => set({ allowsSteals })}
            />
          </div>
        )}
      </div>
      {choosesPairing && isByLevel && <p className="text-sm text-ink-soft">{t("partners.pairing.hint")}</p>}
    </>
  );
}
