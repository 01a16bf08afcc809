"use client";

import { createContext, type ReactNode } from "react";

export const FaultText = createContext({ title: "", detail: "", retry: "" });

/** The error page's text. That page is a client component, and stands outside every area's translations. */
export function FaultTextProvider({
  text,
  children,
}: {
  text: { title: string; detail: string; retry: string };
  children: ReactNode;
}): ReactNode {
  return <FaultText value={text}>{children}</FaultText>;
}
