import { isDeepStrictEqual } from "node:util";
import { gamesRunBy, type Referee } from "@/lib/access/referee";
import { db } from "@/lib/db/client";
import type { GameWord } from "@/lib/db/generated/client";
import type { ShownStem } from "@/lib/engine/protocol/word-help";
import { notFound } from "@/lib/problem";
import { STEM_KINDS, stemKindOf, type StemKind } from "@/lib/text/stems";
import { frozenStemsSchema, helpOfList } from "../store/game-help";

export interface PrintedList {
  name: string;
  language: string;
  words: GameWord[];
  /** The stems that its words with no clues need. */
  builders: { kind: StemKind; stems: ShownStem[] }[];
}

/** The game's words as they stand on its printed lists. */
export async function printedLists(referee: Referee, id: string): Promise<PrintedList[]> {
  const game = await db().game.findFirst({
    where: { id, ...gamesRunBy(referee) },
    select: { stems: true, words: { orderBy: { slip: "asc" } } },
  });
  if (!game) throw notFound();
  const frozen = frozenStemsSchema.parse(game.stems);
  return [...new Set(game.words.map(({ listName }) => listName))].map((name) => {
    const words = game.words.filter(({ listName }) => listName === name);
    const builders = STEM_KINDS.flatMap((kind) => {
      const word = words.find((it) => it.clues.length === 0 && stemKindOf(it.partOfSpeech) === kind);
      if (!word) return [];
      const [{ stems }, general] = [helpOfList(word, frozen, kind), helpOfList(word, frozen).stems];
      // A kind with no stems of its own takes those for any word, which are printed once.
      return stems.length > 0 ? { kind: isDeepStrictEqual(stems, general) ? "other" : kind, stems } : [];
    });
    const distinct = new Map(builders.map((builder) => [builder.kind, builder]));
    return { name, language: words[0]?.language ?? "", words, builders: [...distinct.values()] };
  });
}
