"use client";

import type { ReactNode } from "react";
import { RuleText } from "./rule-text";
import { Scene } from "./scene";
import { RULES, type Play } from "./script";

/** The three rules side by side, each under a still picture. It needs a `data-stage` around it. */
export function RulePictures({ play }: { play: Play }): ReactNode {
  return (
    <ol data-still className="grid gap-[0.7em] sm:grid-cols-3">
      {RULES.map(({ name, lastBeat }, index) => (
        <li key={name} className="card overflow-hidden">
          <div className="stage p-[0.3em]">
            <Scene play={play} beat={lastBeat} />
          </div>
          <p className="flex gap-[0.5em] p-[0.6em] leading-tight font-extrabold">
            <b
              aria-hidden
              className="grid size-[1.3em] shrink-0 place-items-center rounded-full bg-gold font-black"
            >
              {index + 1}
            </b>
            <span className="min-w-0">
              <RuleText play={play} rule={name} />
            </span>
          </p>
        </li>
      ))}
    </ol>
  );
}
