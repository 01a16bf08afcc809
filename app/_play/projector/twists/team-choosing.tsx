import { Smile } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SideBadge } from "@/app/_play/shared/side";
import { useTable } from "@/app/_play/shared/table-context";
import { useKeys } from "@/app/_play/shared/use-keys";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Emoji } from "@/app/_ui/emoji";
import { WordText } from "@/app/_ui/word-text";
import type { ShownMascot } from "@/lib/engine/protocol/game-text";
import { KeyCap } from "../parts/key-cap";
import { useScreen } from "../screen-context";

const KEY = "T";
const CHOICE =
  "rounded-xl border-2 border-line font-black enabled:hover:bg-paper-deep disabled:opacity-35 aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:ring-2 aria-pressed:ring-accent";

/** Each choice moves on to the next team, so naming a class takes one tap a team. */
function MascotDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("twists");
  const { view, send } = useTable();
  const { theme } = useScreen();
  const { mascots, mascotChoices } = view;
  const [side, setSide] = useState(Math.max(0, mascots.indexOf(null)));
  const offered = mascotChoices.filter(({ isSober }) => isSober || theme !== "calm");
  const choose = ({ id }: ShownMascot): void => {
    const isOwn = mascots[side]?.id === id;
    send({ type: "chooseMascot", side, mascot: isOwn ? null : id });
    if (!isOwn) setSide(Math.min(side + 1, mascots.length - 1));
  };
  return (
    <Dialog title={t("mascots.choose")} onClose={onClose} isWide>
      <div role="group" aria-label={t("mascots.teams")} className="flex flex-wrap justify-center gap-2">
        {mascots.map((_, it) => (
          <button
            key={it}
            type="button"
            aria-pressed={it === side}
            onClick={() => setSide(it)}
            className={`flex items-center gap-2 px-3 py-1 text-xl ${CHOICE}`}
          >
            <SideBadge side={it} />
          </button>
        ))}
      </div>
      <div
        role="group"
        aria-label={t("mascots.mascots")}
        className="grid grid-cols-4 gap-2 border-t border-line pt-4 portrait:grid-cols-2"
      >
        {offered.map((mascot) => (
          <button
            key={mascot.id}
            type="button"
            aria-pressed={mascots[side]?.id === mascot.id}
            disabled={mascots.some((it, other) => it?.id === mascot.id && other !== side)}
            onClick={() => choose(mascot)}
            className={`flex items-center gap-3 p-2 text-start text-xl leading-tight portrait:flex-col portrait:gap-1 ${CHOICE}`}
          >
            <Emoji emoji={mascot.emoji} label="" className="text-5xl" />
            <WordText language={mascot.language} className="min-w-0 wrap-anywhere">
              {mascot.term}
              {mascot.reading && <small className="block font-bold text-ink-soft">{mascot.reading}</small>}
            </WordText>
          </button>
        ))}
      </div>
      <Button look="primary" size="large" className="self-end" onClick={onClose}>
        {t("mascots.done")}
      </Button>
    </Dialog>
  );
}

/** Offers mascots before the first turn. It never stands in the way, since teams have names without it. */
export function TeamChoosing(): ReactNode {
  const { t } = useTranslation("twists");
  const { view, mayAct } = useTable();
  const [isOpen, setOpen] = useState(false);
  const isOffered = mayAct && !view.preview && view.mascotChoices.length > 0;
  if (isOpen && !isOffered) setOpen(false);
  useKeys((key) => {
    if (isOffered && key === KEY) setOpen(true);
    return isOffered && key === KEY;
  });
  if (!isOffered) return null;
  return (
    <>
      <button
        type="button"
        aria-keyshortcuts={KEY}
        // With the focus left on this button, the next Space would open the dialog again instead of starting the turn.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setOpen(true)}
        className="stage-button min-h-12 max-w-full flex-wrap px-3 py-2 text-lg leading-tight"
      >
        <Smile aria-hidden />
        {t("mascots.choose")}
        <KeyCap name={KEY} />
      </button>
      {isOpen && <MascotDialog onClose={() => setOpen(false)} />}
    </>
  );
}
