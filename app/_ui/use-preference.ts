import { useSetting, writeSetting } from "./device-settings";

/**
 * A switch that belongs to this laptop rather than to a game. Sound and motion are on until they are turned off.
 * Quiet mode starts off, and while it is on, motion reads as off.
 */
export function usePreference(name: "sound" | "motion" | "quiet"): [isOn: boolean, toggle: () => void] {
  const stored = useSetting(name);
  const isQuiet = useSetting("quiet") === "on";
  const isStilled = name === "motion" && isQuiet;
  const isOn = name === "quiet" ? isQuiet : stored !== "off" && !isStilled;
  const toggle = (): void => {
    if (isStilled) writeSetting("quiet", "off");
    writeSetting(name, isOn ? "off" : "on");
  };
  return [isOn, toggle];
}
