"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button";
import { printWhenReady } from "./print-when-ready";

export function PrintButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <Button look="primary" onClick={() => void printWhenReady()}>
      <Printer aria-hidden />
      {children}
    </Button>
  );
}
