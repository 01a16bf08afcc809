import "./stage.css";
import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { THEMES, type Theme } from "@/lib/themes";
import { HatCharacter } from "./hat-character";

/** Each theme is offered as a small piece of its own stage. */
export function ThemeChoice({
  chosen,
  onChoose,
}: {
  chosen: Theme;
  onChoose: (theme: Theme) => void;
}): ReactNode {
  const { t } = useTranslation("stage");
  const group = useId();
  return (
    <fieldset data-still className="min-w-0">
      <legend className="mb-1 font-extrabold">{t("theme.title")}</legend>
      <div className="flex flex-wrap gap-2">
        {THEMES.map((theme) => (
          <label
            key={theme}
            data-stage={theme}
            className="stage flex flex-[1_1_11rem] cursor-pointer items-center gap-2 rounded-xl px-3 py-1 ring-(--paper-ink) ring-offset-2 has-checked:ring-3"
          >
            <input
              type="radio"
              name={group}
              className="size-6 shrink-0"
              checked={theme === chosen}
              onChange={() => onChoose(theme)}
            />
            <span className="grow leading-tight">
              <b className="block text-lg font-black">{t(`theme.${theme}.name`)}</b>{" "}
              {t(`theme.${theme}.detail`)}
            </span>
            <HatCharacter mood="happy" className="w-14" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
