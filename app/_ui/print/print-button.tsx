"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../button";

export function PrintButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <Button look="primary" onClick={() => print()}>
      <Printer aria-hidden />
      {children}
    </Button>
  );
}
