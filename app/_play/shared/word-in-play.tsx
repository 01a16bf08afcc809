import type { ComponentType, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WordText } from "@/app/_ui/word-text";
import type { Listing, ShownWord } from "@/lib/engine/protocol/game-text";
import { Aids } from "./aids";
import { Fit } from "./fit";
import { Meaning, Slip, WordPicture, hasPicture } from "./slip";
import { useTable, type ShownTurn } from "./table-context";
import { useHelpControls, type HelpControl } from "./use-help-controls";
import { useWordAhead } from "./use-word-ahead";

/** It does not shrink with a long word past what can be read. */
const BENEATH_WORD = "text-[max(0.75rem,0.36em)] font-bold";

function WordSlip({ word, isAhead }: { word: ShownWord; isAhead?: boolean }): ReactNode {
  const { support, isPictureOnly } = useTable().view;
  const entrance = isAhead ? "" : "animate-draw";
  if (isPictureOnly && hasPicture(word)) {
    return (
      <Slip level={word.level} className={entrance}>
        <WordPicture word={word} className="text-[1.8em]" />
        <span className="sr-only">{word.term}</span>
      </Slip>
    );
  }
  return (
    <Slip level={word.level} className={entrance}>
      <span className="flex items-center gap-[0.25em]">
        {support === "help" && <WordPicture word={word} />}
        <span data-word={isAhead ? undefined : ""} className="font-black">
          <WordText language={word.language} breaks={word.breaks}>
            {word.term}
          </WordText>
        </span>
      </span>
      {word.reading && (
        <WordText language={word.language} className={BENEATH_WORD}>
          {word.reading}
        </WordText>
      )}
      {support === "help" && <Meaning word={word} className={`${BENEATH_WORD} text-ink-soft`} />}
    </Slip>
  );
}

export function ListNumber({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <Slip level={listing.level} className="animate-draw">
      <bdi className="text-[max(0.7rem,0.17em)] font-bold text-ink-soft">
        {listing.listName || t("playing.onYourList")}
      </bdi>
      <span data-listing className="font-black">
        {listing.number}
      </span>
    </Slip>
  );
}

interface Dealt {
  word: ShownWord | null;
  /** It is laid out unseen, so that the key that calls for it has only to show it. */
  isAhead?: boolean;
  children?: ReactNode;
}

function DealtSlip({ word, isAhead, children }: Dealt): ReactNode {
  return (
    <div className={`absolute inset-0 ${isAhead ? "invisible" : ""}`}>
      <Fit max={11} isOneLine className="size-full">
        <div className="flex justify-center-safe p-[0.15em]">
          {word && <WordSlip word={word} isAhead={isAhead} />}
          {children}
        </div>
      </Fit>
    </div>
  );
}

interface Props {
  turn: ShownTurn;
  /** Draws the buttons for hints and meanings, which differ between the projector and a phone. */
  HelpButtons?: ComponentType<{ controls: HelpControl[] }>;
  children?: ReactNode;
}

/** Shows the word if this viewer may see it, and otherwise `children` or the word's number on the printed list. */
export function WordInPlay({ turn, HelpButtons, children }: Props): ReactNode {
  const { view } = useTable();
  // `children` stand for a word that is on a device, where its help is too.
  const help = children ? null : view.help;
  const { controls, hasMeanings } = useHelpControls(turn, help);
  const count = turn.showings.length;
  const ahead = useWordAhead(turn);
  return (
    <div className="flex min-w-0 grow flex-col gap-1">
      <div className={turn.word || turn.listing || turn.wordBank.length === 0 ? "flex grow gap-2" : "hidden"}>
        <div className="relative min-w-0 grow">
          <DealtSlip key={count} word={turn.word}>
            {children || (turn.listing && <ListNumber listing={turn.listing} />)}
          </DealtSlip>
          {ahead && <DealtSlip key={count + 1} word={ahead} isAhead />}
        </div>
        {HelpButtons && controls.length > 0 && <HelpButtons controls={controls} />}
      </div>
      <Aids turn={turn} help={help} hasMeanings={hasMeanings} />
    </div>
  );
}
