import { useEffect, type RefObject } from "react";

const AWAKE_MS = 3000;

/**
 * Marks the stage `data-resting` while neither the pointer nor the focus has moved, which fades every `data-spare` control. It is set on the
 * element directly, so that moving the mouse renders nothing.
 */
export function useResting(stage: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = stage.current;
    if (!element) return;
    const rest = (): void => void element.toggleAttribute("data-resting", true);
    let timer = setTimeout(rest, AWAKE_MS);
    let isBlindTouch = false;
    const wake = (): void => {
      element.toggleAttribute("data-resting", false);
      clearTimeout(timer);
      timer = setTimeout(rest, AWAKE_MS);
    };
    // A finger gives no warning as a mouse does, so a touch on a faded control shows it and does not press it.
    const press = ({ target, pointerType }: PointerEvent): void => {
      const spare = target instanceof Element ? target.closest("[data-spare]") : null;
      isBlindTouch = pointerType !== "mouse" && spare !== null && getComputedStyle(spare).opacity === "0";
      wake();
    };
    const click = (event: MouseEvent): void => {
      if (isBlindTouch) event.stopPropagation();
      isBlindTouch = false;
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    element.addEventListener("pointermove", wake, options);
    element.addEventListener("focusin", wake, options);
    element.addEventListener("pointerdown", press, options);
    element.addEventListener("click", click, options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [stage]);
}
