// A model's reply is trusted no more than any other text from outside: each field is checked, and dropped if unfit.
import { z } from "zod";
import type { Filling } from "@/lib/lexicon/fill";
import { cleanText } from "@/lib/text/clean";
import { giveAwayTest } from "@/lib/text/gives-away";
import { PARTS_OF_SPEECH } from "@/lib/text/part-of-speech";

const LONGEST_TEXT = 150;
const MOST_ITEMS = 4;
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

const text = z.string().transform(cleanText).pipe(z.string().max(LONGEST_TEXT)).catch("");
const texts = z.array(text).catch([]);
const draft = z.object({
  term: text,
  translation: text,
  emoji: text,
  clues: texts,
  related: texts,
  reading: text,
  partOfSpeech: z.enum(PARTS_OF_SPEECH).optional().catch(undefined),
});
const reply = z.object({ words: z.array(draft.nullable().catch(null)) });

/** Models often put their thoughts, a sentence or a code fence around the JSON that they were asked for. */
function jsonIn(content: string): unknown {
  const answer = content.split("</think>").at(-1) ?? "";
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** A draft for each term, or null if the reply has none. A draft is tied to its word by the term that it repeats. */
export function readReply(content: string, terms: string[], language: string): (Filling | null)[] {
  const drafts = reply.safeParse(jsonIn(content)).data?.words ?? [];
  const givesAway = giveAwayTest(language);
  return terms.map((term, index) => {
    // The draft in the word's own place comes first, because a list may hold one term in two senses.
    const found = [drafts[index], ...drafts].find((it) => it?.term === cleanText(term));
    if (!found) return null;
    const usable = (items: string[]): string[] =>
      [...new Set(items)]
        .filter((item) => /\p{L}/u.test(item) && !givesAway(term, item))
        .slice(0, MOST_ITEMS);
    const [clues, related] = [usable(found.clues), usable(found.related)];
    if (clues.length + related.length === 0) return null;
    const { translation, reading, partOfSpeech, emoji } = found;
    return { translation, reading, partOfSpeech, clues, related, emoji: ONE_EMOJI.test(emoji) ? emoji : "" };
  });
}
