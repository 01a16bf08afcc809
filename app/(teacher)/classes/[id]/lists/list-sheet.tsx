import type { ReactNode } from "react";
import { Emoji } from "@/app/_ui/emoji";
import { Page } from "@/app/_ui/print/paper";
import { PrintedText } from "@/app/_ui/print/printed-text";
import { getT } from "@/lib/i18n/request";
import { hintsOf, riddleOf } from "@/lib/review/clues";
import { gapIn } from "@/lib/review/gap";
import { meaningsOf } from "@/lib/review/meaning";
import type { PersonalList } from "@/lib/review/personal-lists";
import type { StudyWord } from "@/lib/review/study-word";

const TRIES = [1, 2];

/** A word with no meaning is asked by its clues, or by a gap in its example. */
function Prompt({ word }: { word: StudyWord }): ReactNode {
  const [meaning] = meaningsOf(word);
  if (meaning) return <PrintedText language={meaning.language}>{meaning.text}</PrintedText>;
  const sentences = hintsOf(word).map(({ text }) => text);
  const related = riddleOf(word).map(({ text }) => text);
  return (
    <PrintedText language={word.language} className="text-[9pt]">
      {sentences.join(" ") || related.join(", ") || (gapIn(word.example, word)?.text ?? "")}
    </PrintedText>
  );
}

/** The words are at the edge, so that a fold hides them. */
export async function ListSheet({ list: { name, words } }: { list: PersonalList }): Promise<ReactNode> {
  const t = await getT("classes");
  return (
    <Page>
      <h2 className="text-[18pt] font-black wrap-anywhere">
        {t("lists.of", { name: `\u2068${name}\u2069` })}
      </h2>
      <p className="mb-[3mm] text-[10pt]">{t("lists.how")}</p>
      <table className="w-full table-fixed text-[11pt] leading-tight wrap-anywhere [&_:is(td,th)]:px-[2mm] [&_th]:text-start">
        <thead className="text-[9pt]">
          <tr>
            <th scope="col">{t("lists.word")}</th>
            <th scope="col" className="w-[58mm]">
              {t("lists.meaning")}
            </th>
            {TRIES.map((number) => (
              <th key={number} scope="col">
                {t("lists.try", { number })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {words.map((word) => (
            <tr key={word.id} className="h-[14mm] break-inside-avoid border-y border-line-strong">
              <th scope="row">
                <PrintedText language={word.language}>{word.term}</PrintedText>{" "}
                <PrintedText language={word.language} className="font-medium">
                  {word.reading}
                </PrintedText>
              </th>
              <td className="border-s-2 border-dashed [border-block-style:solid] border-s-ink-soft">
                <div className="flex items-center gap-[2mm]">
                  {word.pictureId ? (
                    <img
                      src={`/api/pictures/${word.pictureId}`}
                      alt=""
                      className="size-[12mm] shrink-0 object-contain"
                    />
                  ) : (
                    <Emoji emoji={word.emoji} className="text-[20pt]" />
                  )}
                  <Prompt word={word} />
                </div>
              </td>
              {TRIES.map((number) => (
                <td key={number} className="border-s border-line-strong" />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Page>
  );
}
