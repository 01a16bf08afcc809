import { ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { busyness } from "@/lib/engine/estimate";
import type { Format } from "@/lib/engine/rules";
import { withStyle, type GameDraft } from "@/lib/games/setup/game-draft";
import type { Plan } from "@/lib/games/setup/game-plan";
import { hasOwnDevices, lackFor } from "@/lib/games/setup/recommendation";
import type { PartProps } from "./part-props";

interface Props extends Pick<PartProps, "draft" | "change"> {
  format: Format;
  isRecommended: boolean;
  planFor: (draft: GameDraft) => Plan;
}

/** Says what happens in a format, and how much of this class it would keep busy. */
export function FormatCard({ draft, change, format, isRecommended, planFor }: Props): ReactNode {
  const { t } = useTranslation(["games", "rules"]);
  const isOn = draft.format === format;
  const chosen = isOn ? draft : { ...withStyle(draft, { format }), arranged: null };
  const { settings, sizes } = planFor(chosen);
  const { share, others } = busyness(settings.rules, sizes, hasOwnDevices(chosen));
  const lack = lackFor(draft, format);
  const note = lack ? t(`needs.${lack}`) : others && t(`busy.${others}`);
  return (
    <label className="flex min-w-0 cursor-pointer flex-col gap-1 rounded-xl border border-line-strong px-3 py-2 wrap-anywhere has-checked:border-accent has-checked:bg-accent-wash has-checked:ring-1 has-checked:ring-accent">
      <span className="flex flex-wrap items-center gap-x-2">
        <input
          type="radio"
          name="format"
          checked={isOn}
          onChange={() => change(withStyle(draft, { format }))}
          className="size-5 shrink-0"
        />
        <b className="grow text-lg leading-tight font-black">{t(`rules:format.${format}.name`)}</b>{" "}
        {isRecommended && (
          <span className="flex items-center gap-1 rounded-full bg-gold px-2 py-0.5 text-xs font-black">
            <ThumbsUp aria-hidden className="size-3.5 shrink-0" />
            {t("recommended.badge")}
          </span>
        )}
      </span>{" "}
      <span className="grow text-sm leading-tight text-ink-soft">{t(`rules:format.${format}.summary`)}</span>{" "}
      <span aria-hidden className="mt-1 h-1.5 overflow-hidden rounded-full bg-line">
        <span
          className={`block h-full ${share === 1 ? "bg-good" : "bg-ink-soft"}`}
          style={{ width: `${100 * share}%` }}
        />
      </span>
      <span className="text-sm leading-tight sm:min-h-[2.5em]">
        <b className="font-extrabold">{share === 1 ? t("busy.all") : t("busy.share", { share })}</b>{" "}
        <span className="text-ink-soft">{note}</span>
      </span>
    </label>
  );
}
