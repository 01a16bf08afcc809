import { useTranslation } from "react-i18next";
import { formatOf } from "@/lib/engine/format-of";
import { useNames } from "./side";
import { useTable, type ShownTurn } from "./table-context";

/** A heading that says who plays a turn. It is undefined when the explainer is the only one to name. */
export function useWhoPlays(turn: ShownTurn): string | undefined {
  const { t } = useTranslation("screen");
  const { view, info } = useTable();
  const { featured, isSimultaneous, isSport } = formatOf(view);
  const namesOf = useNames();
  const [{ explainers, guessers }] = turn.lineups;
  const names = { explainer: namesOf(explainers), guesser: namesOf(guessers) };
  if (isSimultaneous) return t("playing.allTeams");
  if (info.isUnnamed) return names.explainer;
  if (featured === "guessers") return t("playing.guesser", names);
  return isSport ? t("playing.pair", names) : undefined;
}
