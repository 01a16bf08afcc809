import { ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PRESETS } from "@/lib/engine/presets";
import { FORMATS } from "@/lib/engine/rules";
import { withStyle, type GameDraft } from "@/lib/games/setup/game-draft";
import type { Plan } from "@/lib/games/setup/game-plan";
import { recommend } from "@/lib/games/setup/recommendation";
import { FormSection, Tile } from "./choice";
import { FormatCard } from "./format-card";
import { FormatSettings } from "./format-settings";
import { Options } from "./options";
import type { PartProps } from "./part-props";

/** The format, with the recommended one already chosen. The presets and most options are folded away. */
export function StyleSection({
  planFor,
  ...props
}: PartProps & { planFor: (draft: GameDraft) => Plan }): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const { draft, plan, change } = props;
  const recommended = recommend(draft, plan);
  const changed =
    Object.keys(draft.changes).length + Number(draft.bell !== null) + Number(draft.hatSize !== null);
  return (
    <FormSection title={t("start.how")}>
      <p aria-live="polite" className="flex items-start gap-2 rounded-xl bg-gold-wash px-3 py-2">
        <ThumbsUp aria-hidden className="mt-0.5 size-5 shrink-0" />
        <span>
          <b className="font-black">
            {t("recommended.game", { name: t(`rules:format.${recommended.format}.name`) })}
          </b>{" "}
          {t(`recommended.${recommended.reason}`)}
        </span>
      </p>
      <div
        role="radiogroup"
        aria-label={t("start.format")}
        className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4"
      >
        {FORMATS.map((format) => (
          <FormatCard
            key={format}
            draft={draft}
            change={change}
            format={format}
            planFor={planFor}
            isRecommended={format === recommended.format}
          />
        ))}
      </div>
      <p className="text-ink-soft">{t(`rules:format.${draft.format}.how`)}</p>
      <FormatSettings {...props} />
      {/* The browser cannot point at a wrong number that is folded away. */}
      <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
        <summary className="w-fit rounded-lg py-1 font-extrabold text-accent">
          {changed > 0 ? t("option.changed", { count: changed }) : t("option.title")}
          <span className="font-normal text-ink-soft"> · {t(`preset.${draft.preset}.name`)}</span>
        </summary>
        <div
          role="radiogroup"
          aria-label={t("start.preset")}
          className="mt-2 grid gap-2 sm:grid-cols-2 lg:grid-cols-4"
        >
          {PRESETS.map((preset) => (
            <Tile
              key={preset}
              group="preset"
              isOn={draft.preset === preset}
              onChange={() => change(withStyle(draft, { preset }))}
            >
              <b className="block leading-tight font-black">{t(`preset.${preset}.name`)}</b>{" "}
              <span className="block text-sm leading-tight text-ink-soft">
                {t(`preset.${preset}.detail`)}
              </span>
            </Tile>
          ))}
        </div>
        <Options {...props} />
      </details>
    </FormSection>
  );
}
