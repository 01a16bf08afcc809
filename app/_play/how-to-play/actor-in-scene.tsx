import { Check, Eye, EyeOff, Hand } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatOf } from "@/lib/engine/format-of";
import type { Example } from "@/lib/games/live/how-to-play";
import { ExamplePicture } from "./example-picture";
import { Figure, type Pose } from "./figure";
import { hasReached, type Actor, type Beat, type Play } from "./script";

const MIMES: Record<Example, Record<"firstClue" | "secondClue", Pose>> = {
  rocket: { firstClue: "spread", secondClue: "fly" },
  snowman: { firstClue: "spread", secondClue: "shiver" },
  zibble: { firstClue: "spread", secondClue: "stomp" },
};

interface Props {
  play: Play;
  beat: Beat;
  cast: Actor[];
  actor: Actor;
}

function poseOf({ play, beat, actor }: Props): Pose {
  const { hasBoard, hasPrivateAnswers } = formatOf(play);
  if (actor.role === "listener" || !hasReached(beat, "firstClue")) return "rest";
  if (actor.role === "guesser" && hasPrivateAnswers) return "type";
  if (beat === "point") return hasBoard && actor.role === "guesser" ? "handUp" : "cheer";
  if (actor.role === "guesser") return beat === "answer" && (hasBoard ?? actor.points) ? "handUp" : "think";
  if (beat !== "firstClue" && beat !== "secondClue") return "rest";
  return play.mode === "show" ? MIMES[play.example][beat] : play.mode === "draw" ? "draw" : "talk";
}

/** What is over the actor's head: whether they may look, a clue, a sketch or the answer. */
function Overhead({ play, beat, cast, actor }: Props): ReactNode {
  const { t } = useTranslation("howto");
  const { example, mode } = play;
  const { hasBoard, hasPrivateAnswers } = formatOf(play);
  const peers = cast.filter(({ role }) => role === actor.role);
  const isFirst = peers[0] === actor;
  const bubble = (content: ReactNode, key: string): ReactNode => (
    <span key={key} dir="auto" className="scene-bubble">
      {content}
    </span>
  );
  if (actor.role === "listener" || beat === "places") return null;
  if (beat === "word") return bubble(actor.role === "explainer" ? <Eye /> : <EyeOff />, "look");
  if (actor.role === "guesser") {
    if (!hasReached(beat, "answer")) return bubble("?", "unsure");
    if (hasBoard && beat === "point") return bubble(<Hand />, "hand");
    if (isFirst && !hasPrivateAnswers) return bubble(t(`example.${example}.answer`), "answer");
    return (hasBoard ?? actor.points) && bubble(<Check className="scene-tick" />, "right");
  }
  if (hasReached(beat, "answer") || mode === "show") return null;
  if (mode === "draw") {
    return (
      <span className="scene-pad">
        <ExamplePicture example={example} sketched={beat === "firstClue" ? 0.5 : 1} />
      </span>
    );
  }
  if (mode === "clue") return bubble(t(`example.${example}.oneWord`), "oneWord");
  if (!isFirst && beat === "firstClue") return null;
  const clue = beat === "firstClue" || (isFirst && peers.length > 1) ? "firstClue" : "secondClue";
  return bubble(t(`example.${example}.${clue}`), clue);
}

export function ActorInScene(props: Props): ReactNode {
  const { t } = useTranslation("howto");
  const { play, beat, cast, actor } = props;
  const { role, team, x, points } = actor;
  const number = cast.indexOf(actor);
  const facesAway = role === "guesser" && formatOf(play).featured === "guessers";
  return (
    <div data-team={team} className="scene-actor" style={{ "--x": x, "--order": number } as CSSProperties}>
      <Overhead {...props} />
      <Figure pose={poseOf(props)} number={number} isSeated={facesAway} isTurned={!facesAway && x > 50} />
      {beat === "point" && points && <b className="scene-points">{t("points", { points })}</b>}
    </div>
  );
}
