import { useCallback, useLayoutEffect, useRef } from "react";
import type { TableCommand } from "@/lib/engine/commands";
import type { ShownTurn } from "./table-context";

/** A word cannot be read, explained and guessed in less time than this. */
const FRESH_MS = 700;
const MARKS: TableCommand["type"][] = ["guess", "pass", "foul", "giveUp", "signal"];

/**
 * When two people mark the same word, the later tap would land on the next word. This returns a test for a tap that
 * comes too soon after a new word, which the caller then drops.
 */
export function useFreshWord(turn: ShownTurn | null | undefined): (command: TableCommand) => boolean {
  const [number, count] = [turn?.number, turn?.showings.length ?? 0];
  const seen = useRef({ number, count, at: -Infinity });
  useLayoutEffect(() => {
    const isNext = seen.current.number === number && count > seen.current.count;
    seen.current = { number, count, at: isNext ? performance.now() : -Infinity };
  }, [number, count]);
  return useCallback(
    ({ type }) => MARKS.includes(type) && performance.now() - seen.current.at < FRESH_MS,
    [],
  );
}
