import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SECOND } from "@/lib/engine/clock";
import { formatOf } from "@/lib/engine/format-of";
import { useNames } from "./side";
import { useTable } from "./table-context";
import { useMoment } from "./use-moment";

/** Time is announced only at these seconds, because a screen reader that spoke more often would drown the explainer. */
const SPOKEN_SECONDS = [10, 30, 60];

function useAnnouncement(): string {
  const { t } = useTranslation(["screen", "guessing"]);
  const { turn, format, preview } = useTable().view;
  const namesOf = useNames();
  const moment = useMoment(turn);
  if (preview) return "";
  if (!turn) return t("announce.gameEnded");
  if (turn.phase === "review") return t("announce.turnEnded");
  if (!moment || moment.phase === "countdown") {
    if (formatOf({ format }).hasBoard) return t("ready.faceAway");
    const [{ explainers: speakers }] = turn.lineups;
    if (speakers.length === 0) return t("guessing:appExplains");
    const isTeamEffort = formatOf({ format }).featured === "guessers";
    const players = turn.lineups.flatMap(({ explainers, guessers }) =>
      isTeamEffort ? guessers : guessers.length === 1 ? [...explainers, ...guessers] : explainers,
    );
    return t("announce.next", { names: namesOf(players) });
  }
  if (moment.phase !== "play") return t("announce.stopped");
  const limit = (turn.clock.limitMs ?? 0) / SECOND;
  const seconds = SPOKEN_SECONDS.find((it) => moment.seconds <= it && it < limit);
  return seconds ? t("announce.left", { seconds }) : t("announce.running");
}

/**
 * Announces turns and time to a screen reader. It is always in the page, since a newly added live region is not read.
 */
export function Announcer(): ReactNode {
  return (
    <p data-announcer role="status" className="sr-only">
      {useAnnouncement()}
    </p>
  );
}
