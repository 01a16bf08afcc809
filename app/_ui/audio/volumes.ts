import { readSetting, useSetting, writeSetting } from "../device-settings";

export type Channel = "music" | "effects";

export const LOUDEST = 10;
const USUAL = 7;
/** The gain of each channel at its loudest. */
const FULL_GAIN = { music: 0.36, effects: 0.9 };
const QUIET_MODE_GAIN = 0.35;

function volumeFrom(stored: string | null): number {
  const volume = Number(stored || USUAL);
  return Number.isInteger(volume) && volume >= 0 && volume <= LOUDEST ? volume : USUAL;
}

/** A channel's volume on this device, from 0 to `LOUDEST`. */
export function useVolume(channel: Channel): [volume: number, setVolume: (volume: number) => void] {
  const name = `${channel}-volume`;
  return [volumeFrom(useSetting(name)), (volume) => writeSetting(name, String(volume))];
}

/** The square makes the steps of a slider sound about even. */
export const gainOf = (channel: Channel, volume: number): number =>
  FULL_GAIN[channel] * (volume / LOUDEST) ** 2;

export function effectsGain(): number {
  const gain = gainOf("effects", volumeFrom(readSetting("effects-volume")));
  return readSetting("quiet") === "on" ? gain * QUIET_MODE_GAIN : gain;
}
