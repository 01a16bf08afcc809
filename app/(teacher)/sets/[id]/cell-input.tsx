"use client";

import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from "react";

const LEAVING_KEYS = ["Enter", "Tab", "ArrowUp", "ArrowDown"];
/** Safari ends a composition before it reports the Enter that ended it, but marks that with this code. */
const COMPOSING_KEY_CODE = 229;

interface Props extends Pick<ComponentProps<"textarea">, "lang" | "dir" | "aria-label" | "aria-describedby"> {
  value: string;
  /** Missing in a cell that is set by a press. */
  onCommit?: (text: string) => void;
}

/**
 * The active cell always holds a real text box, unseen and with its text selected, so that the first key
 * replaces the text and an input method can start composing at once.
 */
export function CellInput({ value, onCommit, ...props }: Props): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  /** As it was when the typing began, so that what another tab has done to the cell since is noticed. */
  const commit = useRef<Props["onCommit"]>(undefined);
  const isEditing = typed !== undefined;

  const type = (text: string): void => {
    commit.current ??= onCommit;
    if (onCommit) setTyped(text);
  };
  const finish = (keep = true): void => {
    const done = commit.current;
    commit.current = undefined;
    if (keep && box.current) done?.(box.current.value);
    setTyped(undefined);
  };
  const editInPlace = (): void => {
    if (isEditing) return;
    type(value);
    box.current?.setSelectionRange(value.length, value.length);
  };

  useLayoutEffect(() => {
    // The box of the cell before has just gone. A search, which keeps the focus, is left with it.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    if (!isEditing && document.activeElement === box.current) box.current?.select();
  }, [isEditing, value]);
  useEffect(() => {
    // Capturing, so that the autosave hears of the text before it decides whether leaving is safe.
    const leave = (): void => finish();
    const events = ["beforeunload", "pagehide", "popstate"];
    for (const name of events) addEventListener(name, leave, true);
    return () => events.forEach((name) => removeEventListener(name, leave, true));
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE) return event.stopPropagation();
    if (key === "F2") return editInPlace();
    if (!isEditing) return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && LEAVING_KEYS.includes(key)) return finish();
    event.stopPropagation();
    if (key === "Escape") finish(false);
  };
  const keepToBox = (event: { stopPropagation: () => void }): void => {
    if (isEditing) event.stopPropagation();
  };

  return (
    <textarea
      {...props}
      ref={box}
      rows={1}
      value={typed ?? value}
      inputMode={onCommit ? "text" : "none"}
      autoCapitalize="none"
      enterKeyHint="next"
      spellCheck={isEditing}
      className={`absolute start-0 top-0 w-full resize-none px-2 py-2 outline-none ${
        isEditing
          ? "z-10 field-sizing-content max-h-40 min-h-full bg-white shadow-card ring-2 ring-accent ring-inset"
          : "h-full cursor-cell overflow-hidden opacity-0"
      } ${onCommit ? "" : "pointer-events-none"}`}
      onChange={({ target }) => type(target.value)}
      // React reports no change when "a" is typed over "a".
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onFocus={({ target }) => isEditing || target.select()}
      onBlur={() => finish()}
      onKeyDown={onKeyDown}
      onDoubleClick={editInPlace}
      onPointerUp={({ pointerType }) => pointerType === "touch" && editInPlace()}
      onMouseDown={keepToBox}
      onCopy={keepToBox}
      onCut={keepToBox}
      onPaste={(event) => {
        // Several cells are never meant for one.
        if (isEditing && event.clipboardData.getData("text/plain").trim().includes("\t")) finish(false);
        else keepToBox(event);
      }}
    />
  );
}
