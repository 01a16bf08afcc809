import { memo, useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import { groupedBy } from "@/lib/grouped-by";
import type { Passage } from "@/lib/sets/from-text/passage";
import { indexAt, sentenceAt } from "@/lib/sets/from-text/picks";
import { directionOf } from "@/lib/text/language";
import type { Span } from "@/lib/text/prose/spans";

/** A long paragraph is drawn in several blocks, so that a tap redraws little of it. */
const LONGEST_BLOCK = 1500;
/** `joined` is a picked word that continues a phrase. */
const MARKS = { plain: ".", suggested: "s", picked: "p", joined: "j" } as const;
const LOOKS: Partial<Record<string, string>> = {
  [MARKS.suggested]: "bg-gold-wash underline decoration-dotted decoration-2 underline-offset-4",
  [MARKS.picked]: "bg-accent text-white",
  [MARKS.joined]: "bg-accent text-white",
};

interface Block {
  span: Span;
  /** The indexes of its first word, and of the word after its last. */
  range: Span;
}

function blocksOf({ text, sentences, words }: Passage): Block[] {
  const spans: Span[] = [];
  for (const [start, end] of sentences) {
    const last = spans.at(-1);
    if (last && text[start - 1] !== "\n" && end - last[0] < LONGEST_BLOCK) last[1] = end;
    else spans.push([start, end]);
  }
  const inBlock = groupedBy(words.keys(), (index) => indexAt(spans, words[index]?.[0] ?? 0));
  return spans.map((span, at) => {
    const [first = 0, ...rest] = inBlock.get(at) ?? [];
    return { span, range: [first, inBlock.has(at) ? first + rest.length + 1 : first] };
  });
}

interface BlockProps {
  passage: Passage;
  block: Block;
  /** One of `MARKS` for each word. As text, it tells React cheaply that nothing has changed. */
  marks: string;
  /** The word that the Tab key stops at, if it is in this block. */
  stop: number | undefined;
}

const BlockView = memo(function BlockView({
  passage: { text, words },
  block,
  marks,
  stop,
}: BlockProps): ReactNode {
  const own = words.slice(...block.range);
  const parts = own.flatMap(([start, end], at) => {
    const index = block.range[0] + at;
    const before = text.slice(own[at - 1]?.[1] ?? block.span[0], start);
    const isJoined = marks[at] === MARKS.joined;
    // The words of a phrase meet with square corners, so that it looks like one piece.
    const corners = `${isJoined ? "" : "rounded-s-sm"} ${marks[at + 1] === MARKS.joined ? "" : "rounded-e-sm"}`;
    return [
      isJoined ? (
        <span key={`before ${index}`} className="bg-accent py-0.5 text-white">
          {before}
        </span>
      ) : (
        before
      ),
      <span
        key={index}
        role="button"
        aria-pressed={isJoined || marks[at] === MARKS.picked}
        tabIndex={index === stop ? 0 : -1}
        data-word={index}
        className={`cursor-pointer py-0.5 ${corners} ${LOOKS[marks[at] ?? ""] ?? "hover:bg-accent-wash"}`}
      >
        {text.slice(start, end)}
      </span>,
    ];
  });
  return (
    <p className="p-1 [contain-intrinsic-size:auto_8rem] [content-visibility:auto]">
      {parts}
      {text.slice(own.at(-1)?.[1] ?? block.span[0], block.span[1])}
    </p>
  );
});

interface Props {
  passage: Passage;
  picked: readonly Span[];
  suggested: readonly Span[];
  label: string;
  onTap: (word: Span) => void;
}

/** The text, in which each word is a button. The arrow keys move by word and by sentence. */
export function PassageView({ passage, picked, suggested, label, onTap }: Props): ReactNode {
  const { words, language } = passage;
  const blocks = useMemo(() => blocksOf(passage), [passage]);
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, words.length - 1);
  const marks = Array<string>(words.length).fill(MARKS.plain);
  for (const [start, end] of suggested)
    marks.fill(MARKS.suggested, indexAt(words, start), indexAt(words, end - 1) + 1);
  for (const [start, end] of picked) {
    marks.fill(MARKS.joined, indexAt(words, start), indexAt(words, end - 1) + 1);
    marks[indexAt(words, start)] = MARKS.picked;
  }

  const tap = (target: EventTarget): void => {
    const index = Number((target as HTMLElement).dataset.word);
    const word = words[index];
    if (!word) return;
    setFocused(index);
    onTap(word);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const forward = directionOf(language) === "rtl" ? -1 : 1;
    const sentenceOf = (index: number): Span => sentenceAt(passage, words[index]?.[0] ?? 0);
    const firstFrom = (place: number): number => words.findIndex(([start]) => start >= place);
    const moves: Partial<Record<string, number>> = {
      ArrowRight: stop + forward,
      ArrowLeft: stop - forward,
      ArrowDown: firstFrom(sentenceOf(stop)[1]),
      ArrowUp: firstFrom(sentenceOf(stop - 1)[0]),
      Home: 0,
      End: words.length - 1,
    };
    const next = moves[event.key];
    const isTap = event.key === " " || event.key === "Enter";
    if ((next === undefined && !isTap) || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (isTap) return tap(event.target);
    if (next === undefined || !words[next]) return;
    setFocused(next);
    event.currentTarget.querySelector<HTMLElement>(`[data-word="${next}"]`)?.focus();
  };
  return (
    <div
      role="group"
      aria-label={label}
      lang={language || undefined}
      dir={language ? directionOf(language) : "auto"}
      className="flex max-h-[65vh] flex-col gap-2 overflow-y-auto text-xl leading-loose wrap-anywhere *:shrink-0"
      onClick={({ target }) => tap(target)}
      onKeyDown={onKeyDown}
    >
      {blocks.map((block) => (
        <BlockView
          key={block.span[0]}
          passage={passage}
          block={block}
          marks={marks.slice(...block.range).join("")}
          stop={stop >= block.range[0] && stop < block.range[1] ? stop : undefined}
        />
      ))}
    </div>
  );
}
