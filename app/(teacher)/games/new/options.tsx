import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatOf, gameMode, isCounted } from "@/lib/engine/format-of";
import { RULE_RANGES, SCHEDULES, SECRECIES, SUPPORTS, partnerRules, type Rules } from "@/lib/engine/rules";
import { LOCALES, LOCALE_NAMES } from "@/lib/i18n/locales";
import { LIMITS } from "@/lib/limits";
import { NumberField, Select, Switch } from "./choice";
import { EndingFields } from "./ending-fields";
import type { PartProps } from "./part-props";
import { SalonOptions } from "./salon-options";

type Flag =
  | "hasClock"
  | "hasPenalties"
  | "hasWarmUp"
  | "drawsOnScreen"
  | "isPictureOnly"
  | "hasReadingPartner"
  | "hasPreview"
  | "hasWordBank"
  | "showsTopThree";

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-2 w-full border-b border-line text-lg font-black">{title}</legend>
      {children}
    </fieldset>
  );
}

/** Only the options that mean something in the chosen format. */
export function Options(props: PartProps): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const { draft, plan, change } = props;
  const { rules, firstStudentId } = plan.settings;
  const set = (part: Partial<Rules>): void => change({ changes: { ...draft.changes, ...part } });
  const flag = (name: Flag): ReactNode => (
    <Switch label={t(`option.${name}`)} isOn={rules[name]} onChange={(isOn) => set({ [name]: isOn })} />
  );
  const { featured, audience, isSimultaneous, isSport, hasTaskCards } = formatOf(rules);
  const { hasBoard, hasPrivateAnswers, wordsPerTurn } = formatOf(rules);
  // One explainer has a secret word, and those who guess call out their answers.
  const isCalledOut = featured === "explainers" && !hasPrivateAnswers;
  const mayDraw = hasTaskCards || gameMode(rules) === "draw";
  const hasTurns = !isSimultaneous && !(hasPrivateAnswers && rules.appExplains);
  const present = plan.students.filter(({ id }) => !draft.absent.includes(id));

  return (
    <div className="mt-3 grid gap-6 sm:grid-cols-2 lg:grid-cols-4">
      <Group title={t("option.group.time")}>
        <EndingFields {...props} />
        {!hasTaskCards && rules.hasClock && (
          <NumberField
            label={t(wordsPerTurn === 1 ? "option.wordSeconds" : "option.turnSeconds")}
            value={rules.turnSeconds}
            range={RULE_RANGES.turnSeconds}
            onChange={(turnSeconds) => turnSeconds && set({ turnSeconds })}
          />
        )}
        {flag("hasClock")}
        {flag("hasWarmUp")}
      </Group>
      <Group title={t("option.group.play")}>
        {hasBoard && rules.mode !== "draw" && (
          <NumberField
            label={t("option.boardWords")}
            value={partnerRules(rules).boardWords}
            range={RULE_RANGES.boardWords}
            onChange={(boardWords) => boardWords && set({ partners: { ...partnerRules(rules), boardWords } })}
          />
        )}
        {audience === "scheduledPartner" && (
          <Select
            label={t("option.schedule.label")}
            value={rules.schedule}
            options={SCHEDULES.map((it) => [it, t(`option.schedule.${it}`)])}
            onChange={(schedule) => set({ schedule })}
          />
        )}
        {hasTurns && (
          <>
            <Select<number | null>
              label={t("option.passes.label")}
              value={rules.passes}
              options={[
                [0, t("option.passes.never")],
                [1, t("option.passes.once")],
                [2, t("option.passes.twice")],
                [null, t("option.passes.freely")],
              ]}
              onChange={(passes) => set({ passes })}
            />
            <Select<string | null>
              label={t("option.first.label")}
              value={firstStudentId}
              options={[
                [null, t("option.first.lots")],
                ...present.map(({ id, name }) => [id, name] as const),
              ]}
              onChange={(id) => change({ firstStudentId: id })}
            />
          </>
        )}
        <NumberField
          label={t("option.hatSize")}
          hint={t("option.hatSizeHint")}
          value={draft.hatSize}
          range={{ min: 1, max: LIMITS.gameWords }}
          mayBeEmpty
          onChange={(hatSize) => change({ hatSize })}
        />
        {(isSport || hasTaskCards) && flag("hasPenalties")}
      </Group>
      <Group title={t("option.group.help")}>
        <Select
          label={t("support.label")}
          hint={t(`rules:support.${rules.support}.detail`)}
          value={rules.support}
          options={SUPPORTS.map((it) => [it, t(`rules:support.${it}.name`)])}
          onChange={(support) => set({ support })}
        />
        {flag("hasPreview")}
        {isCalledOut && rules.secrecy === "list" && flag("hasWordBank")}
        {flag("isPictureOnly")}
        {isCalledOut && flag("hasReadingPartner")}
      </Group>
      <Group title={t("option.group.screen")}>
        <Select
          label={t("option.screenLocale")}
          value={draft.screenLocale}
          options={LOCALES.map((it) => [it, LOCALE_NAMES[it]])}
          onChange={(screenLocale) => change({ screenLocale })}
        />
        {isCalledOut && !draft.usesDevices && (
          <Select
            label={t("option.secrecy.label")}
            value={rules.secrecy}
            options={SECRECIES.map((it) => [it, t(`option.secrecy.${it}`)])}
            onChange={(secrecy) => set({ secrecy, hasWordBank: rules.hasWordBank && secrecy === "list" })}
          />
        )}
        {!hasBoard && (
          <NumberField
            label={t("option.target")}
            hint={t("option.targetHint")}
            value={rules.target}
            range={RULE_RANGES.target}
            mayBeEmpty
            onChange={(target) => set({ target })}
          />
        )}
        {rules.target === null && !isCounted(rules) && flag("showsTopThree")}
        {mayDraw && !isSimultaneous && flag("drawsOnScreen")}
      </Group>
      {hasTaskCards && (
        <SalonOptions salon={rules.salon} onChange={(part) => set({ salon: { ...rules.salon, ...part } })} />
      )}
    </div>
  );
}
