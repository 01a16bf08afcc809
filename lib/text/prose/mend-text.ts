import { UNSPACED, joinLines } from "./unspaced";

const FINISHED = /[.!?…:؟。！？] ?["”»“’」)]?$/u;
/** A shorter line is a title or a verse, and did not reach the edge of its page. */
const SHORTEST_WRAPPED = 25;
/** French joins these to a verb with a hyphen: "dit-il". */
const PRONOUNS = /^(?:t|je|tu|ils?|elles?|on|nous|vous|moi|toi|là|ci|mêmes?)$/;

type WordTest = (word: string) => boolean;

function widthOf(line: string): number {
  return line.length * (UNSPACED.test(line) ? 2 : 1);
}

/** Joins the two halves of a word. The hyphen stays only if it belongs to the word, as in "grand-mère". */
function joinAtHyphen(line: string, next: string, isWord: WordTest, isKnown: WordTest): string | undefined {
  const head = /(\p{L}+)-$/u.exec(line.slice(-40))?.[1];
  const tail = /^\p{Ll}+/u.exec(next.slice(0, 40))?.[0];
  if (!head || !tail) return undefined;
  const areTwoWords = [head, tail].every((half) => half.length > 3 && isKnown(half));
  const keeps = !isWord(head + tail) && (isWord(`${head}-${tail}`) || PRONOUNS.test(tail) || areTwoWords);
  return (keeps ? line : line.slice(0, -1)) + next;
}

/** The paragraphs of a text, each as one line. `isKnown` says whether a dictionary has a word. */
export function mendedParagraphs(text: string, isKnown: WordTest): string[] {
  const tidy = text
    .normalize("NFC")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\u200b\u2060\ufeff]|\u00ad(?![\r\n])|[^\P{Cc}\s]/gu, "");
  const used = new Set(tidy.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu));
  const isWord = (word: string): boolean => used.has(word.toLowerCase()) || isKnown(word);
  const lines = tidy.split(/\r\n|[\n\r\f\u2028\u2029]/).map((line) => line.replace(/\s+/g, " ").trim());
  const paragraphs: string[] = [];
  let last = "";
  for (const [at, line] of lines.entries()) {
    if (!line) continue;
    const isFull = lines[at - 1] && widthOf(last) >= Math.max(SHORTEST_WRAPPED, 0.7 * widthOf(line));
    const continues = last && !FINISHED.test(last.slice(-4)) && (/^\p{Ll}/u.test(line) || isFull);
    if (continues) {
      const before = paragraphs.pop() ?? "";
      paragraphs.push(joinAtHyphen(before, line, isWord, isKnown) ?? joinLines(before, line));
    } else paragraphs.push(line);
    last = line;
  }
  return paragraphs;
}
