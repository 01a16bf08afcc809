import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { ApiError, api } from "@/lib/client/api";
import { readText, writeText } from "@/lib/client/storage";
import type { ScreenInfo } from "@/lib/games/live/screen-info";
import { THEMES, type Theme } from "@/lib/themes";

const LAST_USED = "hat-theme";
const RETRY_MS = 5000;

function lastUsed(): Theme | undefined {
  return THEMES.find((it) => it === readText(LAST_USED));
}

/** The stage changes at once, even offline. The server is told as soon as it can be, for the class and its phones. */
export function useTheme(info: ScreenInfo): [Theme, (theme: Theme) => void] {
  const [chosen, setChosen] = useState<Theme>();
  const remembered = useSyncExternalStore(
    () => () => {},
    lastUsed,
    () => undefined,
  );
  const wanted = chosen ?? (info.needsTheme ? remembered : undefined);
  const save = useEffectEvent((theme: Theme) =>
    api("POST", `/api/games/${info.gameId}/room`, { type: "theme", theme }),
  );
  useEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    const send = (): void => {
      if (!isWanted) return;
      save(wanted).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        if (!error.code) setTimeout(send, RETRY_MS);
      });
    };
    send();
    return () => {
      isWanted = false;
    };
  }, [wanted]);
  const choose = (theme: Theme): void => {
    setChosen(theme);
    if (!info.hasClass) writeText(LAST_USED, theme);
  };
  return [wanted ?? info.theme, choose];
}
