import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import { SLIP_COLOURS, WordText } from "@/app/_ui/word-text";
import { meaningsOf, type Meaning } from "@/lib/review/meaning";
import type { StudyWord } from "@/lib/review/study-word";

const LONG_TEXT = 14;
const VERY_LONG_TEXT = 40;

/** Large type for a word, smaller for a sentence. */
export function sizeFor({ length }: string): string {
  return length > VERY_LONG_TEXT ? "text-xl" : length > LONG_TEXT ? "text-2xl" : "text-4xl";
}

export function studyPictureUrl({ pictureId, pictureUrl }: StudyWord): string {
  return pictureUrl ?? `/api/review/pictures/${pictureId}`;
}

/** As large as the text around it. It has no description, which would give the answer away. */
export function StudyPicture({ word, className = "" }: { word: StudyWord; className?: string }): ReactNode {
  if (word.pictureId) {
    return (
      <img
        src={studyPictureUrl(word)}
        alt=""
        className={`size-[1.4em] shrink-0 rounded-xl object-contain ${className}`}
      />
    );
  }
  return <Emoji emoji={word.emoji} className={`max-w-full shrink-0 leading-tight ${className}`} />;
}

/** Shows the student's best meaning, unless another is given. */
export function StudyMeaning({
  word,
  meaning = meaningsOf(word)[0],
  className = "",
}: {
  word: StudyWord;
  meaning?: Meaning;
  className?: string;
}): ReactNode {
  return (
    meaning && (
      <WordText language={meaning.language} breaks={word.breaks} className={`wrap-anywhere ${className}`}>
        {meaning.text}
      </WordText>
    )
  );
}

export function Term({ word, className = "" }: { word: StudyWord; className?: string }): ReactNode {
  return (
    <WordText
      language={word.language}
      breaks={word.breaks}
      className={`font-black wrap-anywhere ${className}`}
    >
      {word.term}
    </WordText>
  );
}

/** The paper that a question is written on. */
export function StudySlip({ word, children }: { word: StudyWord; children: ReactNode }): ReactNode {
  return (
    <div
      data-prompt
      className={`flex min-h-32 w-full -rotate-1 animate-draw flex-col items-center justify-center gap-2 rounded-md px-4 py-5 text-center shadow-card ring-1 ring-line ${SLIP_COLOURS[word.level]}`}
    >
      {children}
    </div>
  );
}

/** A word in a row of words. Always white: here green and red would read as right and wrong. */
export function SmallSlip({ word, children }: { word: StudyWord; children?: ReactNode }): ReactNode {
  return (
    <li className="flex min-w-0 items-center gap-1.5 rounded-sm bg-slip-simple px-2.5 py-1 shadow-slip odd:-rotate-1 even:rotate-1">
      <StudyPicture word={word} />
      <Term word={word} />
      {children}
    </li>
  );
}
