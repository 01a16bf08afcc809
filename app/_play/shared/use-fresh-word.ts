import { useLayoutEffect, useRef } from "react";
import type { TableCommand } from "@/lib/engine/commands";
import type { ShownTurn } from "./table-context";

/** No one reads a word, explains it and hears it guessed as fast as this. */
const FRESH_MS = 700;
const MARKS: TableCommand["type"][] = ["guess", "pass", "foul", "giveUp", "signal"];

/**
 * Where several can mark a word, a second tap comes a moment after the first has brought the next word. Returns
 * the test for such a tap, which is to be dropped.
 */
export function useFreshWord(turn: ShownTurn | null | undefined): (command: TableCommand) => boolean {
  const [number, count] = [turn?.number, turn?.showings.length ?? 0];
  const seen = useRef({ number, count, at: -Infinity });
  useLayoutEffect(() => {
    const isNext = seen.current.number === number && count > seen.current.count;
    seen.current = { number, count, at: isNext ? performance.now() : -Infinity };
  }, [number, count]);
  return ({ type }) => MARKS.includes(type) && performance.now() - seen.current.at < FRESH_MS;
}
