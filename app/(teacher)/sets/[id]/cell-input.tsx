"use client";

import { useLayoutEffect, useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { isComposing } from "@/app/_ui/is-composing";
import type { Typing } from "./use-typing";

const LEAVING_KEYS = ["Enter", "Tab", "ArrowUp", "ArrowDown"];

interface Props extends Pick<ComponentProps<"textarea">, "lang" | "dir" | "aria-label" | "aria-describedby"> {
  value: string;
  typing: Typing;
  /** False in a cell that is set by a press. */
  isTyped: boolean;
}

/**
 * The active cell always holds a real text box, unseen and with its text selected, so that the first key
 * replaces the text and an input method can start composing at once.
 */
export function CellInput({ value, typing, isTyped, ...props }: Props): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, caretRef, type, store, finish, cancel } = typing;
  const isEditing = text !== undefined;

  const editInPlace = (): void => {
    if (isEditing) return;
    type(value);
    box.current?.setSelectionRange(value.length, value.length);
  };

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // The box of the cell before has just gone. A search, which keeps the focus, is left with it.
    if (document.activeElement === document.body) {
      element.focus({ preventScroll: true });
      element.setSelectionRange(...caretRef.current);
    }
    return () => {
      caretRef.current = [element.selectionStart, element.selectionEnd];
    };
  }, [caretRef]);
  useLayoutEffect(() => {
    if (!isEditing && document.activeElement === box.current) box.current?.select();
  }, [isEditing, value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (isComposing(event)) return event.stopPropagation();
    if (key === "F2") return editInPlace();
    if (!isEditing) return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && LEAVING_KEYS.includes(key)) return finish();
    event.stopPropagation();
    if (key === "Escape") cancel();
  };
  const keepToBox = (event: { stopPropagation: () => void }): void => {
    if (isEditing) event.stopPropagation();
  };

  return (
    <textarea
      {...props}
      ref={box}
      rows={1}
      value={text ?? value}
      inputMode={isTyped ? "text" : "none"}
      autoCapitalize="none"
      enterKeyHint="next"
      spellCheck={isEditing}
      className={`absolute start-0 top-0 w-full resize-none px-2 py-2 outline-none ${
        isEditing
          ? "z-10 field-sizing-content max-h-40 min-h-full bg-white shadow-card ring-2 ring-accent ring-inset"
          : "h-full cursor-cell overflow-hidden opacity-0"
      } ${isTyped ? "" : "pointer-events-none"}`}
      onChange={({ target }) => type(target.value)}
      // React reports no change when "a" is typed over "a".
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onFocus={({ target }) => isEditing || target.select()}
      // A box that is still the active one has only lost the window, and the teacher will type on in it.
      onBlur={({ target }) => (target === document.activeElement ? store() : finish())}
      onKeyDown={onKeyDown}
      onDoubleClick={editInPlace}
      onPointerUp={({ pointerType }) => pointerType === "touch" && editInPlace()}
      onMouseDown={keepToBox}
      onCopy={keepToBox}
      onCut={keepToBox}
      onPaste={(event) => {
        // Several cells are never meant for one.
        if (isEditing && event.clipboardData.getData("text/plain").trim().includes("\t")) cancel();
        else keepToBox(event);
      }}
    />
  );
}
