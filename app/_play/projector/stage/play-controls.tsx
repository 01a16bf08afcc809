import {
  Check,
  CircleHelp,
  Eye,
  Flag,
  FlagOff,
  Pause,
  Pencil,
  Play,
  SkipForward,
  Square,
  TriangleAlert,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable, type ShownTurn } from "@/app/_play/shared/table-context";
import type { Moment } from "@/app/_play/shared/use-moment";
import { formatOf } from "@/lib/engine/format-of";
import { Controls, ONWARD, type Control } from "../parts/controls";

interface Props {
  turn: ShownTurn;
  moment: Moment;
  /** Salon: the sides picked so far as having guessed together. Undefined when one tap marks one side. */
  together: number[] | undefined;
  onTogether: (sides: number[] | undefined) => void;
}

export function PlayControls({ turn, moment, together, onTogether }: Props): ReactNode {
  const { t } = useTranslation("screen");
  const { view, send } = useTable();
  const about = { turn: turn.number, showing: turn.showings.length - 1 };
  const { audience, isSimultaneous, isSport = false, mayGiveUp = false } = formatOf(view);
  const hasClock = turn.clock.limitMs !== null;
  const endTurn: Control = {
    label: t("control.endTurn"),
    keys: ["E"],
    Icon: Square,
    run: () => send({ type: "endTurn", turn: turn.number }),
  };

  if (moment.phase === "paused") {
    const resume = {
      label: t("control.resume"),
      keys: ONWARD,
      Icon: Play,
      run: () => send({ type: "resume", turn: turn.number }),
      isMain: true,
    };
    return <Controls controls={[{ ...endTurn, isNeeded: true }, resume]} />;
  }

  const pause: Control = {
    label: t("control.pause"),
    keys: ["Space"],
    Icon: Pause,
    run: () => send({ type: "pause", turn: turn.number }),
  };
  const mark = (type: "foul" | "giveUp" | "signal" | "cover" | "pass") => () => send({ type, ...about });
  if (turn.cover === "waiting") {
    const show = {
      label: t("control.uncover"),
      keys: ["H", "PageDown", "ArrowRight"],
      Icon: Eye,
      run: mark("cover"),
      isMain: true,
    };
    return <Controls controls={[pause, show]} />;
  }
  const mayPass = turn.passesLeft !== 0;
  const foul = {
    label: t(moment.phase === "lastAnswer" ? "control.talkedOn" : "control.foul"),
    keys: ["F"],
    Icon: Flag,
    run: mark("foul"),
  };
  const unknown = {
    label: t("control.unknown"),
    keys: ["N"],
    Icon: CircleHelp,
    run: () => send({ type: "pass", ...about, isUnknown: true }),
  };
  const marks: (Control | false)[] = isSimultaneous
    ? [
        foul,
        unknown,
        {
          label: t("control.moveOn"),
          keys: ["ArrowRight", "PageDown", "ArrowLeft", "PageUp"],
          Icon: SkipForward,
          run: mark("pass"),
          isMain: true,
        },
      ]
    : [
        !hasClock && { ...endTurn, isNeeded: true },
        turn.mode === "draw" &&
          view.hasCanvas &&
          view.isWordOnScreen && {
            label: t(turn.cover ? "control.uncover" : "control.cover"),
            keys: ["H"],
            Icon: turn.cover ? Eye : Pencil,
            run: mark("cover"),
            isNeeded: true,
          },
        isSport && {
          label: t(turn.isWarned ? "control.removeWord" : "control.warn"),
          keys: ["W"],
          Icon: TriangleAlert,
          run: mark("signal"),
        },
        foul,
        mayGiveUp && {
          label: t("control.giveUp"),
          keys: mayPass ? ["G"] : ["ArrowLeft", "PageUp", "G"],
          Icon: FlagOff,
          run: mark("giveUp"),
          isNeeded: !mayPass,
        },
        mayPass && unknown,
        (mayPass || !mayGiveUp) && {
          label:
            turn.passesLeft === null
              ? t("control.pass")
              : t("control.passesLeft", { count: turn.passesLeft }),
          keys: ["ArrowLeft", "PageUp"],
          Icon: SkipForward,
          run: mark("pass"),
          isNeeded: true,
        },
        audience === "otherSides" &&
          turn.guessingSides.length > 1 && {
            label: t(together ? "control.alone" : "control.together"),
            keys: ["T"],
            Icon: Users,
            run: () => onTogether(together ? undefined : []),
            isNeeded: together !== undefined,
          },
        {
          label: t("control.guessed"),
          keys: ["ArrowRight", "PageDown"],
          Icon: Check,
          run: () => send({ type: "guess", ...about, by: together }),
          isMain: true,
        },
      ];
  const isDisabled = moment.phase === "countdown";
  return <Controls controls={[pause, ...marks.map((control) => control && { ...control, isDisabled })]} />;
}
