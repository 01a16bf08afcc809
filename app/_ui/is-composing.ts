import type { KeyboardEvent } from "react";

/** Safari ends a composition before it reports the Enter that ended it, but marks that with this code. */
const COMPOSING_KEY_CODE = 229;

/** Whether the key belongs to an input method, such as one for Japanese, and so is not for the page. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}
