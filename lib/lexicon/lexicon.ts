// Reads the files in data/. Cells are trusted to hold what their column names, which the lexicon's tests check.
import { remembered } from "@/lib/remembered";
import type { PartOfSpeech } from "@/lib/text/part-of-speech";
import type { Clue, ClueKind, Concept, LexiconLevel, Topic, TopicGroup, Wording } from "./concept";
import type { LexiconLanguage } from "./languages";
import { itemsOf, rowsOf } from "./table";

type ById<Item> = ReadonlyMap<string, Item>;

function byId<Item extends { id: string }>(items: Item[]): ById<Item> {
  return new Map(items.map((item) => [item.id, item]));
}

function textsById(path: string): ById<string> {
  return new Map(rowsOf(path).map(([id = "", text = ""]) => [id, text]));
}

function conceptOfRow(row: string[], topic: string): Concept {
  const [id = "", partOfSpeech, level, emoji = "", modes = "", clues = "", related = "", ...rest] = row;
  const [otherTopics = "", definition = ""] = rest;
  return {
    id,
    partOfSpeech: partOfSpeech as PartOfSpeech,
    topics: [topic, ...itemsOf(otherTopics, " ")],
    level: level as LexiconLevel,
    emoji,
    drawable: modes.includes("draw"),
    showable: modes.includes("act"),
    clues: itemsOf(clues, " "),
    related: itemsOf(related, " "),
    definition,
  };
}

export const topics = remembered<ById<Topic>>(() =>
  byId(rowsOf("topics.tsv").map(([id = "", group]) => ({ id, group: group as TopicGroup }))),
);

export const concepts = remembered<ById<Concept>>(() =>
  byId(
    [...topics().keys()].flatMap((topic) =>
      rowsOf(`concepts/${topic}.tsv`).map((row) => conceptOfRow(row, topic)),
    ),
  ),
);

export const clues = remembered<ById<Clue>>(() =>
  byId(
    rowsOf("clues.tsv").map(([id = "", icon = "", level, kind]) => ({
      id,
      icon,
      level: level as LexiconLevel,
      kind: kind as ClueKind,
    })),
  ),
);

/** By the concept's id. */
export const wordingsIn = remembered<ById<Wording>, LexiconLanguage>(
  (language) =>
    new Map(
      rowsOf(`${language}/words.tsv`).map(
        ([id = "", term = "", gender = "", forms = "", synonyms = "", reading = ""]) => [
          id,
          { term, gender, forms: itemsOf(forms, ";"), synonyms: itemsOf(synonyms, ";"), reading },
        ],
      ),
    ),
);

/** By the clue's id. */
export const sentencesIn = remembered((language: LexiconLanguage) => textsById(`${language}/clues.tsv`));

/** By the topic's id. */
export const titlesIn = remembered((language: LexiconLanguage) => textsById(`${language}/topics.tsv`));
