import { ChevronLeft, ChevronRight, Play } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TurnClock } from "@/app/_play/shared/turn-clock";
import { HatCharacter } from "@/app/_ui/stage/hat-character";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { Controls } from "../parts/controls";
import { WORDS_PER_PAGE, WordPage } from "../parts/word-pages";

const PREVIEW_SECONDS = 60;
const SHORTEST_PAGE_SECONDS = 10;

/** Shows the words for a minute before the game. The pages turn by themselves until the teacher turns one. */
export function WordPreview({ words, onBegin }: { words: ShownWord[]; onBegin: () => void }): ReactNode {
  const { t } = useTranslation("screen");
  const [seconds, setSeconds] = useState(0);
  const [chosenPage, setPage] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => setSeconds((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);

  const pages = Math.ceil(words.length / WORDS_PER_PAGE);
  const page =
    chosenPage ?? Math.floor(seconds / Math.max(SHORTEST_PAGE_SECONDS, PREVIEW_SECONDS / pages)) % pages;
  const isLast = page === pages - 1;
  return (
    <>
      <div className="flex items-center justify-between gap-4">
        <HatCharacter mood="happy" className="w-28 portrait:hidden" />
        <div className="grow">
          <h2 className="headline text-5xl portrait:text-3xl">{t("preview.title")}</h2>
          {pages > 1 && (
            <p className="text-xl font-bold text-ink-soft">{t("page", { page: page + 1, pages })}</p>
          )}
        </div>
        <div className="rounded-full bg-white p-1 shadow-card">
          <TurnClock
            moment={{ phase: "play", seconds: Math.max(0, PREVIEW_SECONDS - seconds) }}
            limitMs={PREVIEW_SECONDS * 1000}
          />
        </div>
      </div>
      <WordPage words={words} page={page} />
      <Controls
        controls={[
          pages > 1 && {
            label: t("control.back"),
            keys: ["ArrowLeft", "PageUp"],
            Icon: ChevronLeft,
            run: () => setPage(page - 1),
            isDisabled: page === 0,
          },
          pages > 1 && {
            label: t("control.more"),
            keys: isLast ? ["ArrowRight"] : ["ArrowRight", "PageDown"],
            Icon: ChevronRight,
            run: () => setPage(page + 1),
            isDisabled: isLast,
            isNeeded: true,
          },
          {
            label: t("preview.begin"),
            keys: ["Space", "Enter", "PageDown"],
            Icon: Play,
            run: onBegin,
            isMain: true,
          },
        ]}
      />
    </>
  );
}
