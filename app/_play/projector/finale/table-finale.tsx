import { Medal, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "@/app/_play/shared/table-context";
import { SeasonPage, useSeasonNews } from "../twists/season-page";
import { Awards } from "./awards";
import { Finale } from "./finale";
import { Podium } from "./podium";
import { Together } from "./together";
import { useReveal } from "./use-reveal";

export function TableFinale(): ReactNode {
  const { t } = useTranslation(["stage", "twists"]);
  const { view, send } = useTable();
  const { goal, podium, awards, recap, canPlayOn } = view;
  const { revealed, skip } = useReveal(podium.length);
  const news = useSeasonNews();
  const pages = [
    awards.length > 0 && { label: t("awards.title"), Icon: Medal, content: <Awards /> },
    news !== undefined && {
      label: t("twists:season.title"),
      Icon: Trophy,
      content: <SeasonPage news={news} />,
    },
  ];
  return (
    <Finale
      recap={recap}
      onPlayOn={canPlayOn ? () => send({ type: "playOn" }) : undefined}
      onSkip={revealed < podium.length ? skip : undefined}
      pages={pages.filter((page) => page !== false)}
    >
      {goal ? <Together {...goal} /> : <Podium revealed={revealed} />}
    </Finale>
  );
}
