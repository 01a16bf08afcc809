import { Volume2, VolumeX, type LucideIcon } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { RoomProps } from "@/app/_play/shared/room/use-room-action";
import { usePreference } from "@/app/_ui/use-preference";
import { useScreen } from "../screen-context";
import { roomPieceFor } from "./piece-for";
import { useMusic } from "./use-music";
import { useSpeaker } from "./use-speaker";

/** Plays the music of the lobby, or of several tables. Returns the top bar's tool that mutes it. */
export function useRoomSounds({ game, overview }: RoomProps): {
  key: string;
  label: string;
  Icon: LucideIcon;
  run: () => void;
} {
  const { t } = useTranslation("screen");
  const [isOn, toggle] = usePreference("sound");
  useMusic(roomPieceFor(game, overview), useScreen().theme, useSpeaker(isOn));
  return {
    key: "S",
    label: t(isOn ? "tool.mute" : "tool.unmute"),
    Icon: isOn ? Volume2 : VolumeX,
    run: toggle,
  };
}
