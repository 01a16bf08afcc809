// Something to do for a student who is done with the word in play. It is neither scored nor stored.
import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMoveOn } from "@/app/_play/shared/guessing/use-move-on";
import { Meaning, WordPicture } from "@/app/_play/shared/slip";
import { WordText } from "@/app/_ui/word-text";
import { shuffled } from "@/lib/engine/chance";
import type { ShownWord } from "@/lib/engine/protocol/game-text";
import { directionOf } from "@/lib/text/language";

const MOST_TILES = 10;
const PRAISE_MS = 1000;

/** Single letters, or runs of them in a long term. A space stays with the letter before it. */
function tilesOf(term: string): string[] {
  const letters = term.match(/\S\p{M}*\s*/gu) ?? [];
  const size = Math.ceil(letters.length / MOST_TILES);
  return letters.flatMap((_, at) => (at % size === 0 ? letters.slice(at, at + size).join("") : []));
}

function WordBuilder({
  word,
  round,
  onDone,
}: {
  word: ShownWord;
  round: number;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation("guessing");
  const inOrder = tilesOf(word.term);
  const tiles = shuffled(inOrder, word.term, "tiles", round).map((tile) => tile.trim());
  const [used, setUsed] = useState<number[]>([]);
  const [missed, setMissed] = useState<number>();
  const isBuilt = used.length === tiles.length;
  useMoveOn(isBuilt ? PRAISE_MS : null, onDone);
  const tap = (index: number): void => {
    const isNext = tiles[index] === inOrder[used.length]?.trim();
    setMissed(isNext ? undefined : index);
    if (isNext) setUsed([...used, index]);
  };
  return (
    <section className="card flex flex-col items-center gap-2 p-3 text-center wrap-anywhere">
      <h3 className="font-bold text-ink-soft">{t("practice.build")}</h3>
      <p className="flex items-center gap-2 text-xl font-bold">
        <WordPicture word={word} className="text-4xl" />
        <Meaning word={word} />
      </p>
      <p
        aria-live="polite"
        className="flex min-h-11 w-full items-center justify-center gap-2 border-b-2 border-dashed border-line-strong text-3xl font-black"
      >
        <WordText language={word.language}>{inOrder.slice(0, used.length).join("")}</WordText>
        {isBuilt && (
          <Check
            role="img"
            aria-label={t("answer.right")}
            strokeWidth={4}
            className="shrink-0 animate-pop text-good"
          />
        )}
      </p>
      <div
        data-tiles
        lang={word.language || undefined}
        dir={directionOf(word.language)}
        className="flex flex-wrap justify-center gap-1.5"
      >
        {tiles.map((tile, index) => (
          <button
            key={index}
            type="button"
            disabled={used.includes(index)}
            className={`min-h-13 min-w-13 touch-manipulation rounded-xl border px-2 text-2xl font-black disabled:invisible ${index === missed ? "rotate-12 border-bad bg-bad-wash" : "border-gold bg-gold-wash"}`}
            onClick={() => tap(index)}
          >
            {tile}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Practice({ words }: { words: ShownWord[] }): ReactNode {
  const { t } = useTranslation("guessing");
  const [round, setRound] = useState(0);
  const word = words[round % words.length];
  if (!word) return <p className="card p-3 text-center text-xl font-bold">{t("practice.listen")}</p>;
  return <WordBuilder key={round} word={word} round={round} onDone={() => setRound(round + 1)} />;
}
