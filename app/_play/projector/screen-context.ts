import { createContext, use } from "react";
import type { RoomTab } from "@/app/_play/shared/room/room-dialog";
import type { ScreenInfo } from "@/lib/games/live/screen-info";
import type { Theme } from "@/lib/themes";

export interface Screen {
  info: ScreenInfo;
  /** Where phones find this server. Null if they cannot. */
  address: string | null;
  theme: Theme;
  chooseTheme: (theme: Theme) => void;
  isRoomOpen: boolean;
  openRoom: (tab?: RoomTab) => void;
}

export const ScreenContext = createContext<Screen | null>(null);

export function useScreen(): Screen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error("useScreen needs a Projector around it");
  return screen;
}
