"use client";

import { createContext, type ReactNode } from "react";

export const FaultText = createContext({ title: "", detail: "", retry: "" });

/**
 * Passes the error page its text, because that page is a client component outside every `Translations` provider.
 */
export function FaultTextProvider({
  text,
  children,
}: {
  text: { title: string; detail: string; retry: string };
  children: ReactNode;
}): ReactNode {
  return <FaultText value={text}>{children}</FaultText>;
}
