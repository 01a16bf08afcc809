"use client";

import { useRef, useState, type ReactNode } from "react";
import { useDraftPart } from "./draft";

type Control = HTMLInputElement | HTMLSelectElement;

/**
 * Saves the named fields inside it to the draft. It is for uncontrolled fields, whose values React does not hold.
 */
export function DraftFields({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [values, setValues] = useState<Record<string, string>>();
  const controls = (): Control[] => [...(box.current?.querySelectorAll<Control>("[name]") ?? [])];
  const note = (): void => setValues(Object.fromEntries(controls().map(({ name, value }) => [name, value])));
  useDraftPart("fields", values, (kept) => {
    // What was typed before the page's scripts had run is newer than the draft.
    for (const control of controls()) control.value ||= kept[control.name] ?? "";
    note();
  });
  return (
    <div ref={box} className={className} onChange={note}>
      {children}
    </div>
  );
}
