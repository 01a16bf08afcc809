import { BookOpen, Maximize, Settings2, Volume2, VolumeX, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Hat } from "@/app/_ui/hat";
import { KeyCap } from "./parts/key-cap";
import { useTable } from "./table-context";
import { useKeys } from "./use-keys";
import { usePreference } from "./use-preference";

interface Tool {
  key: string;
  label: string;
  Icon: LucideIcon;
  run: () => void;
  isNamed?: boolean;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

function Progress(): ReactNode {
  const { t } = useTranslation("screen");
  const { progress, hatCount, turn } = useTable().view;
  if (!turn) return null;
  const { circle, circles, round, minutesLeft, cardsLeft } = progress;
  const facts = [
    turn.isWarmUp && t("progress.warmUp"),
    round !== null && t("progress.round", { round: round + 1 }),
    circles !== null && t("progress.circle", { circle: circle + 1, circles }),
    minutesLeft !== null && t("progress.minutes", { count: minutesLeft }),
    cardsLeft !== null && t("progress.cards", { count: cardsLeft }),
    t("progress.hat", { count: hatCount }),
  ];
  return (
    <p className="min-w-0 truncate text-lg font-bold text-ink-soft">{facts.filter(Boolean).join(" · ")}</p>
  );
}

export function TopBar({ onOpen }: { onOpen: (dialog: "menu" | "rules") => void }): ReactNode {
  const { t } = useTranslation(["screen", "rules"]);
  const { view, isHost } = useTable();
  const [hasSound, toggleSound] = usePreference("sound");
  const sound: Tool = {
    key: "S",
    label: t(hasSound ? "tool.mute" : "tool.unmute"),
    Icon: hasSound ? Volume2 : VolumeX,
    run: toggleSound,
  };
  const menu: Tool = {
    key: "M",
    label: t("tool.menu"),
    Icon: Settings2,
    run: () => onOpen("menu"),
    isNamed: true,
  };
  const tools: Tool[] = [
    ...(isHost ? [sound] : []),
    { key: "Z", label: t("tool.fullScreen"), Icon: Maximize, run: toggleFullScreen },
    { key: "R", label: t("tool.rules"), Icon: BookOpen, run: () => onOpen("rules"), isNamed: true },
    ...(isHost ? [menu] : []),
  ];
  useKeys((key) => {
    const tool = tools.find((it) => it.key === key);
    tool?.run();
    return Boolean(tool);
  });
  return (
    <header className="flex items-center gap-3 px-5 pt-2">
      <Hat className="size-10 shrink-0" />
      <h1 className="shrink-0 text-xl font-black">{t(`rules:format.${view.format}.name`)}</h1>
      <Progress />
      <div className="ms-auto flex shrink-0">
        {tools.map(({ key, label, Icon, run, isNamed }) => (
          <Button
            key={key}
            look="quiet"
            size="small"
            aria-label={label}
            title={label}
            aria-keyshortcuts={key}
            onClick={run}
          >
            <Icon aria-hidden />
            {isNamed && label}
            <KeyCap name={key} />
          </Button>
        ))}
      </div>
    </header>
  );
}
