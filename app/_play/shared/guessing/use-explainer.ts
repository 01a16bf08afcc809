import { useTranslation } from "react-i18next";
import { useGame } from "../game-context";
import { useNames } from "../side";
import type { ShownTurn } from "../table-context";

export interface Explainer {
  /** It is undefined when the app explains. */
  player: number | undefined;
  name: string;
  picture: string;
  /** Such as "Ana explains". */
  line: string;
}

export function useExplainer({ lineups: [{ explainers }], mode }: ShownTurn): Explainer {
  const { t } = useTranslation("guessing");
  const animals = useGame().frame?.game?.animals ?? [];
  const name = useNames()(explainers);
  const [player] = explainers;
  if (player === undefined) return { player, name: t("app"), picture: "🤖", line: t("appExplains") };
  const does = mode === "draw" || mode === "show" ? mode : "explain";
  return { player, name, picture: animals[player] ?? "🎩", line: t(`does.${does}`, { name }) };
}
