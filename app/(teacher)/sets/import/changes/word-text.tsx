import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ListLanguages } from "@/lib/import/sheet";
import type { EntryDraft } from "@/lib/sets/entry";

export function WordText({ word, languages }: { word: EntryDraft; languages: ListLanguages }): ReactNode {
  return (
    <span>
      <bdi lang={languages.language} className="font-bold">
        {word.term}
      </bdi>{" "}
      {word.translation && (
        <span className="text-ink-soft">
          (<bdi lang={languages.translationLanguage}>{word.translation}</bdi>)
        </span>
      )}
    </span>
  );
}

/** A word as it is and as it will be, or just the word where those read the same. */
export function WordChange(props: {
  before: EntryDraft;
  after: EntryDraft;
  languages: ListLanguages;
}): ReactNode {
  const { before, after, languages } = props;
  if (before.term === after.term && before.translation === after.translation) {
    return <WordText word={after} languages={languages} />;
  }
  return (
    <span>
      <del className="no-underline">
        <WordText word={before} languages={languages} />
      </del>
      <ArrowRight aria-hidden className="mx-1.5 inline size-4 rtl:-scale-x-100" />
      <ins className="no-underline">
        <WordText word={after} languages={languages} />
      </ins>
    </span>
  );
}
