import "@/app/_ui/stage/stage.css";
import "./scene.css";
import { CaseUpper, Check, Drama, MessageCircle, Pencil, Star, Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { HatCharacter, type Mood } from "@/app/_ui/stage/hat-character";
import { formatOf } from "@/lib/engine/format-of";
import { ActorInScene } from "./actor-in-scene";
import { ExamplePicture } from "./example-picture";
import { castOf, hasReached, type Beat, type Play } from "./script";

const MOODS: Record<Beat, Mood> = {
  places: "happy",
  word: "sly",
  firstClue: "watching",
  secondClue: "watching",
  answer: "startled",
  point: "cheering",
};
const CARD_ICONS = { explain: MessageCircle, clue: MessageCircle, draw: Pencil, show: Drama };

/** A road sign for what the mode forbids. */
function Forbidden({ play: { mode, example } }: { play: Play }): ReactNode {
  return (
    <span className="scene-sign">
      {mode === "show" ? <Volume2 /> : mode === "draw" ? <CaseUpper /> : <ExamplePicture example={example} />}
    </span>
  );
}

/** One moment of a demonstration. It is a picture only: the rules beside it say the same in words. */
export function Scene({ play, beat }: { play: Play; beat: Beat }): ReactNode {
  const { t } = useTranslation("howto");
  const { featured, hasTaskCards } = formatOf(play);
  const { example, mode, appExplains } = play;
  const cast = castOf(play);
  const isOnScreen = featured === "guessers";
  const isClue = beat === "firstClue" || beat === "secondClue";
  const isHidden = appExplains && !hasReached(beat, "answer");
  const slipAt = beat === "places" ? "hat" : beat === "point" ? "score" : isOnScreen ? "screen" : "hand";
  const CardIcon = CARD_ICONS[mode];
  return (
    <div aria-hidden dir="ltr" data-beat={beat} className="scene">
      <span className="scene-floor" />
      {isOnScreen && <span className="scene-screen">{beat === "point" && <Check />}</span>}
      {hasTaskCards && !hasReached(beat, "answer") && (
        <span className="scene-card">
          <CardIcon />
        </span>
      )}
      <div className="scene-hat" data-speaks={appExplains || undefined}>
        {appExplains && isClue && (
          <span key={beat} dir="auto" className="scene-bubble">
            {t(`example.${example}.${beat}`)}
          </span>
        )}
        <HatCharacter mood={MOODS[beat]} />
      </div>
      {cast.map((actor) => (
        <ActorInScene key={actor.x} play={play} beat={beat} cast={cast} actor={actor} />
      ))}
      {isClue && !appExplains && <Forbidden play={play} />}
      {hasReached(beat, "answer") && <Star className="scene-star" />}
      <span data-at={slipAt} className="scene-slip">
        {!isHidden && <ExamplePicture example={example} />}
        <span dir="auto">{isHidden ? "?" : t(`example.${example}.word`)}</span>
      </span>
    </div>
  );
}
