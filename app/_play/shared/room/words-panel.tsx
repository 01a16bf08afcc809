import { Check, Eye, X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { WordText } from "@/app/_ui/word-text";
import { callServer } from "@/lib/client/table-api";
import type { OwnWord } from "@/lib/games/seats/own-words";
import { useGame } from "../game-context";
import { useRoomAction, type RoomProps } from "./use-room-action";

const VERDICTS = [
  ["accepted", Check],
  ["declined", X],
] as const;

function AskToShow({ onShow }: { onShow: () => void }): ReactNode {
  const { t } = useTranslation("play");
  return (
    <>
      <p>{t("words.areSecret")}</p>
      <Button className="self-start" onClick={onShow}>
        <Eye aria-hidden />
        {t("words.show")}
      </Button>
    </>
  );
}

/** On the projector, a word that arrives while the list is open stays hidden until the teacher asks again. */
function WordList({ game, isPublic }: Pick<RoomProps, "game"> & { isPublic: boolean }): ReactNode {
  const { t } = useTranslation("play");
  const { info, frame } = useGame();
  const { act, problem } = useRoomAction();
  const [offered, setOffered] = useState<OwnWord[]>([]);
  const [shown, setShown] = useState<OwnWord[]>();
  const stamp = frame?.stamp;
  useEffect(() => {
    let isWanted = true;
    void callServer("GET", `/api/games/${info.gameId}/words`).then((answer) => {
      if (!isWanted || typeof answer === "string") return;
      setOffered(answer);
      setShown((before) => before ?? answer);
    });
    return () => {
      isWanted = false;
    };
  }, [info.gameId, stamp]);

  const words = offered.filter(({ id }) => !isPublic || shown?.some((it) => it.id === id));
  const waiting = words.filter(({ verdict }) => verdict === "waiting").map(({ id }) => id);
  return (
    <div className="flex flex-col gap-2">
      <Notice tone="problem">{problem}</Notice>
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-2">
        <p className="text-ink-soft">{t(offered.length > 0 ? "words.onlyApproved" : "words.none")}</p>
        {waiting.length > 1 && (
          <Button onClick={() => act({ type: "judge", wordIds: waiting, verdict: "accepted" })}>
            {t("words.approveRest")}
          </Button>
        )}
      </div>
      <ul className="grid gap-x-6 gap-y-1 sm:grid-cols-2">
        {words.map(({ id, term, verdict, player }) => (
          <li key={id} className="flex items-center gap-2">
            <p className="min-w-0 grow wrap-anywhere">
              <WordText language={info.language} className="text-lg font-black">
                {term}
              </WordText>{" "}
              <bdi className="text-sm text-ink-soft">{player !== null && game.names[player]}</bdi>
            </p>
            {VERDICTS.map(([it, Icon]) => (
              <Button
                key={it}
                look={verdict === it ? "primary" : "secondary"}
                aria-pressed={verdict === it}
                aria-label={t(`words.judge.${it}`, { term })}
                onClick={() => act({ type: "judge", wordIds: [id], verdict: it })}
              >
                <Icon aria-hidden />
              </Button>
            ))}
          </li>
        ))}
      </ul>
      {words.length < offered.length && <AskToShow onShow={() => setShown(offered)} />}
    </div>
  );
}

/** On the projector the words are fetched only once the teacher asks for them. */
export function WordsPanel({ game, overview, isPublic }: RoomProps & { isPublic: boolean }): ReactNode {
  const { t } = useTranslation("play");
  const [isShown, setShown] = useState(!isPublic);
  if (isShown) return <WordList game={game} isPublic={isPublic} />;
  return (
    <div className="flex flex-col items-start gap-3">
      <p className="text-xl font-black">{t("lobby.ownWords", overview.ownWords)}</p>
      <AskToShow onShow={() => setShown(true)} />
    </div>
  );
}
