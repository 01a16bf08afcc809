import { Bell, Music, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LOUDEST, useVolume, type Channel } from "@/app/_ui/audio/volumes";
import { playSound } from "@/app/_ui/sounds";
import { usePreference } from "@/app/_ui/use-preference";

interface SliderProps {
  channel: Channel;
  Icon: LucideIcon;
  isDisabled: boolean;
}

function VolumeSlider({ channel, Icon, isDisabled }: SliderProps): ReactNode {
  const { t } = useTranslation("screen");
  const [volume, setVolume] = useVolume(channel);
  return (
    <label className="flex items-center gap-2 has-disabled:text-ink-soft">
      <Icon aria-hidden className="size-5 shrink-0" />
      {t(`sound.${channel}`)}
      <input
        type="range"
        max={LOUDEST}
        value={volume}
        disabled={isDisabled}
        className="h-8 w-28"
        onChange={(event) => {
          setVolume(event.target.valueAsNumber);
          if (channel === "effects") playSound("guess");
        }}
      />
    </label>
  );
}

function Switch({ name, label, hint }: { name: "sound" | "quiet"; label: string; hint?: string }): ReactNode {
  const [isOn, toggle] = usePreference(name);
  return (
    <label className="flex items-center gap-2">
      <input type="checkbox" className="size-6 shrink-0" checked={isOn} onChange={toggle} />
      <span>
        {label} {hint && <span className="text-sm font-medium text-ink-soft">{hint}</span>}
      </span>
    </label>
  );
}

/** The volumes and quiet mode. They belong to this computer, and are remembered. */
export function SoundPanel(): ReactNode {
  const { t } = useTranslation("screen");
  const [hasSound] = usePreference("sound");
  const [isQuiet] = usePreference("quiet");
  return (
    <div
      role="group"
      aria-label={t("sound.title")}
      className="flex flex-wrap items-center gap-x-6 gap-y-2 border-t border-line pt-3 font-bold"
    >
      <Switch name="sound" label={t("sound.title")} />
      <VolumeSlider channel="music" Icon={Music} isDisabled={!hasSound || isQuiet} />
      <VolumeSlider channel="effects" Icon={Bell} isDisabled={!hasSound} />
      <Switch name="quiet" label={t("sound.quiet")} hint={t("sound.quietHint")} />
    </div>
  );
}
