"use client";

import { createContext, use, type ReactNode } from "react";
import type { HowToPlay } from "@/lib/games/live/how-to-play";

const HowToPlayContext = createContext<HowToPlay | null>(null);

export function WithHowToPlay({ value, children }: { value: HowToPlay; children: ReactNode }): ReactNode {
  return <HowToPlayContext value={value}>{children}</HowToPlayContext>;
}

export function useHowToPlay(): HowToPlay {
  const howToPlay = use(HowToPlayContext);
  if (!howToPlay) throw new Error("useHowToPlay needs a WithHowToPlay around it");
  return howToPlay;
}
