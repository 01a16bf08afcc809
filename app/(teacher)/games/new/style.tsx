import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PRESETS } from "@/lib/engine/presets";
import { FORMATS } from "@/lib/engine/rules";
import { withStyle } from "@/lib/games/setup/game-draft";
import { FormSection, Tile } from "./choice";
import type { PartProps } from "./part-props";

/** The format and the preset. Every other option is folded away in `children`. */
export function StyleSection({ draft, change, children }: PartProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const changed =
    Object.keys(draft.changes).length + Number(draft.bell !== null) + Number(draft.hatSize !== null);
  return (
    <FormSection title={t("start.how")}>
      <div
        role="radiogroup"
        aria-label={t("start.format")}
        className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3"
      >
        {FORMATS.map((format) => (
          <Tile
            key={format}
            group="format"
            isOn={draft.format === format}
            onChange={() => change(withStyle(draft, { format }))}
          >
            <b className="block text-lg leading-tight font-black">{t(`rules:format.${format}.name`)}</b>{" "}
            <span className="block text-sm leading-tight text-ink-soft">
              {t(`rules:format.${format}.summary`)}
            </span>
          </Tile>
        ))}
      </div>
      <p className="text-ink-soft">{t(`rules:format.${draft.format}.how`)}</p>
      <div
        role="radiogroup"
        aria-label={t("start.preset")}
        className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4"
      >
        {PRESETS.map((preset) => (
          <Tile
            key={preset}
            group="preset"
            isOn={draft.preset === preset}
            onChange={() => change(withStyle(draft, { preset }))}
          >
            <b className="block leading-tight font-black">{t(`preset.${preset}.name`)}</b>{" "}
            <span className="block text-sm leading-tight text-ink-soft">{t(`preset.${preset}.detail`)}</span>
          </Tile>
        ))}
      </div>
      {/* The browser cannot point at a wrong number that is folded away. */}
      <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
        <summary className="w-fit rounded-lg py-1 font-extrabold text-accent">
          {changed > 0 ? t("option.changed", { count: changed }) : t("option.title")}
        </summary>
        {children}
      </details>
    </FormSection>
  );
}
