import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, api } from "@/lib/client/api";
import type { RegisterLine } from "@/lib/games/setup/register";

export interface RegisterState {
  lines: RegisterLine[];
  problem: string | undefined;
  mark: (player: number, isHere: boolean) => void;
  /** Waits for the taps that are on their way, and says whether they were all saved. */
  allSaved: () => Promise<boolean>;
}

/** A tap shows at once. Taps are sent one after another, and one that fails is taken back. */
export function useRegister(gameId: string, stored: RegisterLine[]): RegisterState {
  const { t } = useTranslation("common");
  const [lines, setLines] = useState(stored);
  const [problem, setProblem] = useState<string>();
  const saved = useRef(new Map(stored.map(({ player, isHere }) => [player, isHere])));
  const queue = useRef(Promise.resolve());
  const failures = useRef(0);
  const show = (player: number, isHere: boolean): void =>
    setLines((all) => all.map((line) => (line.player === player ? { ...line, isHere } : line)));
  const send = async (player: number, isHere: boolean): Promise<void> => {
    try {
      await api("PATCH", `/api/games/${gameId}/register`, { player, isHere });
      saved.current.set(player, isHere);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      failures.current++;
      show(player, saved.current.get(player) ?? true);
      setProblem(error.code ? error.message : t("noConnection"));
    }
  };
  return {
    lines,
    problem,
    mark(player, isHere) {
      show(player, isHere);
      setProblem(undefined);
      queue.current = queue.current.then(() => send(player, isHere));
    },
    async allSaved() {
      const before = failures.current;
      await queue.current;
      return failures.current === before;
    },
  };
}
