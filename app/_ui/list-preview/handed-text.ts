// The import page hands running text, or its file, to the page for texts. A link between them keeps this module alive.
import { useEffect, useEffectEvent } from "react";

let handed: string | File | undefined;

export function handText(input: string | File): void {
  handed = input;
}

/** Calls `receive` once when the page opens, if something was handed to it. */
export function useHandedText(receive: (input: string | File) => void): void {
  const open = useEffectEvent(() => {
    if (handed !== undefined) receive(handed);
    handed = undefined;
  });
  useEffect(() => open(), []);
}
