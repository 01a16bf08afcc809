import type { ReactNode } from "react";
import { InSlices } from "@/app/_ui/in-slices";
import { LocalTime } from "@/app/_ui/local-time";
import { NumberedList } from "@/app/_ui/numbered-list";
import { Page } from "@/app/_ui/print/paper";
import { withIcons } from "@/lib/lexicon/clue-sentences";
import type { Entry } from "@/lib/sets/entry";
import { outOfOrder } from "@/lib/sets/print/arrange";
import { breaksIn } from "@/lib/text/hyphenation";
import { directionOf } from "@/lib/text/language";
import { hasPicture, type SheetProps } from "./slips";
import { StudyRow, type StudyColumn } from "./study-row";

/** Holds the date's place in a sentence, since only the browser knows the teacher's time zone. */
const DATE_MARK = "<date>";
const ROWS_A_SLICE = 50;

export function NumbersSheet({ set, options, t }: SheetProps): ReactNode {
  const words = set.entries.map(({ term, translation, clues, emoji, pictureId }, index) => ({
    number: index + 1,
    term,
    translation: options.translations ? translation : "",
    sentences: options.clues ? withIcons(clues, set.language) : [],
    emoji,
    pictureUrl: pictureId ? `/api/pictures/${pictureId}` : undefined,
  }));
  const [before, after] = t("numbers.note", { count: words.length, date: DATE_MARK }).split(DATE_MARK);
  return (
    <Page>
      <NumberedList
        title={set.title}
        note={
          <>
            {before}
            <LocalTime at={set.updatedAt} isDay dateStyle="long" language={options.locale} />
            {after}
          </>
        }
        language={set.language}
        translationLanguage={set.translationLanguage}
        words={words}
      />
    </Page>
  );
}

const COLUMNS: { name: StudyColumn; isFilled: (entry: Entry) => unknown; className?: string }[] = [
  { name: "picture", className: "w-[12mm]", isFilled: hasPicture },
  { name: "term", isFilled: ({ term }) => term },
  { name: "translation", isFilled: ({ translation }) => translation },
  { name: "meaning", className: "w-[44%]", isFilled: ({ definition, example }) => definition || example },
];

interface RowProps extends Pick<SheetProps, "set"> {
  entry: Entry;
  columns: StudyColumn[];
}

async function HyphenatedStudyRow({
  set: { language, translationLanguage },
  entry,
  columns,
}: RowProps): Promise<ReactNode> {
  const { term, partOfSpeech, reading, translation, definition, example } = entry;
  return (
    <StudyRow
      columns={columns}
      texts={{ term, partOfSpeech, reading, translation, definition, example }}
      emoji={entry.emoji}
      pictureId={entry.pictureId}
      language={language}
      translationLanguage={translationLanguage}
      breaks={await breaksIn([term, definition, example].join(" "), language)}
      translationBreaks={await breaksIn(translation, translationLanguage)}
    />
  );
}

/** The class keeps this list, so it has no numbers and is not in their order. */
export function StudySheet({ set, t }: SheetProps): ReactNode {
  const columns = COLUMNS.filter(({ isFilled }) => set.entries.some(isFilled));
  const names = columns.map(({ name }) => name);
  return (
    <Page>
      <h2 className="text-[16pt] font-black wrap-anywhere">
        <bdi>{set.title}</bdi>
      </h2>
      <table
        dir={directionOf(set.language)}
        className="w-full table-fixed text-[10.5pt] leading-tight wrap-anywhere"
      >
        <thead>
          <tr className="border-b-2 text-[9pt]">
            {columns.map(({ name, className = "" }) => (
              <th key={name} scope="col" className={`p-[1mm] text-start ${className}`}>
                <span className={name === "picture" ? "sr-only" : undefined}>{t(`study.${name}`)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <InSlices items={outOfOrder(set.entries, set.id)} size={ROWS_A_SLICE}>
            {(entry) => <HyphenatedStudyRow key={entry.id} set={set} entry={entry} columns={names} />}
          </InSlices>
        </tbody>
      </table>
    </Page>
  );
}
