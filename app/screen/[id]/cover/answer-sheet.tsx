import type { ReactNode } from "react";
import { NumberedList } from "@/app/_ui/numbered-list";
import type { PrintedList } from "@/lib/games/live/listed-words";
import { getT } from "@/lib/i18n/request";

/** Every word with its number, picture and meaning, for an adult who may not know the language. */
export async function AnswerSheet({
  gameId,
  lists,
}: {
  gameId: string;
  lists: PrintedList[];
}): Promise<ReactNode> {
  const t = await getT("cover");
  return lists.map(({ name, language, words }) => (
    <div key={name} className="mb-6">
      <NumberedList
        title={name}
        note={t("answers.title")}
        language={language}
        words={words.map((word) => ({
          number: word.listNumber,
          term: word.term,
          language: word.language,
          translation: word.translation,
          translationLanguage: word.translationLanguage,
          note: [word.reading, !word.translation && word.definition].filter(Boolean).join(" · "),
          emoji: word.emoji,
          pictureUrl: word.pictureId ? `/api/games/${gameId}/pictures/${word.pictureId}` : undefined,
        }))}
      />
    </div>
  ));
}
