import { Maximize, Smartphone, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFrameFact } from "@/app/_play/shared/game-context";
import { waitingSeats } from "@/app/_play/shared/room/seats-panel";
import { useKeys } from "@/app/_play/shared/use-keys";
import { Button } from "@/app/_ui/button";
import { ButtonIcon } from "./parts/button-icon";
import { KeyCap } from "./parts/key-cap";
import { useScreen } from "./screen-context";

interface Tool {
  key: string;
  label: string;
  Icon: LucideIcon;
  run: () => void;
  isNamed?: boolean;
  isUrgent?: boolean;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

interface Props {
  /** The format's name, unless given. */
  title?: string;
  tools?: (Tool | false)[];
  children?: ReactNode;
}

export function TopBar({ title, tools: more = [], children }: Props): ReactNode {
  const { t } = useTranslation(["screen", "rules", "play"]);
  const { info, openRoom } = useScreen();
  const waiting = useFrameFact((frame) => waitingSeats(frame?.overview).length);
  const tools: Tool[] = [
    { key: "Z", label: t("tool.fullScreen"), Icon: Maximize, run: toggleFullScreen },
    {
      key: "J",
      Icon: Smartphone,
      isNamed: true,
      isUrgent: waiting > 0,
      label: waiting > 0 ? t("play:room.waiting", { count: waiting }) : t("play:room.title"),
      run: () => openRoom(waiting > 0 ? "seats" : "join"),
    },
    ...more.filter((tool) => tool !== false),
  ];
  useKeys((key) => {
    const tool = tools.find((it) => it.key === key);
    tool?.run();
    return Boolean(tool);
  });
  return (
    <header className="flex items-center gap-3 px-5 pt-2 portrait:flex-wrap portrait:gap-x-2 portrait:gap-y-0 portrait:*:[p]:order-last portrait:*:[p]:w-full">
      <h1 className="headline shrink-0 text-xl">{title ?? t(`rules:format.${info.format}.name`)}</h1>
      {children}
      <div className="ms-auto flex max-w-full shrink-0 flex-wrap">
        {tools.map(({ key, label, Icon, run, isNamed, isUrgent }) => (
          <Button
            key={key}
            data-spare={isUrgent ? undefined : ""}
            look={isUrgent ? "primary" : "quiet"}
            size="small"
            aria-label={label}
            title={label}
            aria-keyshortcuts={key}
            onClick={run}
          >
            <ButtonIcon Icon={Icon} />
            {isNamed && <span className={isUrgent ? "" : "portrait:hidden"}>{label}</span>}
            <KeyCap name={key} />
          </Button>
        ))}
      </div>
    </header>
  );
}
