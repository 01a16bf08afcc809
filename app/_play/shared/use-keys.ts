import { useEffectEvent, useLayoutEffect } from "react";

/**
 * A key that types no Latin letter is named by its position, so that shortcuts work on a Russian or French keyboard.
 */
function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if ((key === "+" || key === "=") && (shiftKey || !code.startsWith("Digit"))) return "+";
  return (key.length === 1 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || (key === " " ? "Space" : key);
}

/** Calls `handle` for each key meant for the game. It returns true if it has used the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("[role=dialog]")) return;
    const key = keyName(event);
    // Someone who has reached a button with Tab means to press that button.
    const isOnControl = event.target instanceof Element && event.target.closest("button, a") !== null;
    if (isOnControl && (key === "Space" || key === "Enter")) return;
    if (!event.repeat && handle(key, event)) event.preventDefault();
  });
  // The listener is added before the paint, so that a key works as soon as its button shows.
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
