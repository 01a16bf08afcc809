import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Play, RuleName } from "./script";

export function RuleText({ play, rule }: { play: Play; rule: RuleName }): ReactNode {
  const { t } = useTranslation("howto");
  if (rule === "win") return t(`format.${play.format}.win`);
  if (play.appExplains) return t(`app.${rule}`);
  return rule === "who" ? t(`format.${play.format}.who`) : t(`mode.${play.mode}`);
}
