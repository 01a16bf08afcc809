import { fillWords } from "@/lib/lexicon/fill";
import { rowsOf } from "@/lib/lexicon/table";

const WORDS = 5000;

function timed(work: () => unknown) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** Every word is one that the lexicon has, which is the most work. The first run also builds the lexicon's indexes. */
export function measure() {
  const [french, english] = [
    rowsOf("fr/words.tsv"),
    new Map(rowsOf("en/words.tsv").map(([id, term]) => [id, term])),
  ];
  const words = Array.from({ length: WORDS }, (_, index) => {
    const [id, term, gender] = french[index % french.length]!;
    return { term: gender ? `${term} (${gender})` : term!, translation: english.get(id)! };
  });
  const fill = () => fillWords(words, { language: "fr", translationLanguage: "en" });
  return { fillMs: timed(fill), fillAgainMs: timed(fill) };
}
