import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { stampOf } from "@/lib/classes/new-year/overview";
import { readBatches } from "@/lib/db/backup/archive";
import { presetRules } from "@/lib/engine/presets";
import { rowsOf } from "@/lib/lexicon/table";
import { LIMITS } from "@/lib/limits";
import { LOOKUP_WORDS, inBatches } from "@/lib/sets/help/lookups";
import { launch } from "../../support/app-server";
import { scratchFolder } from "../../support/databases";
import { aTeacher } from "../live/classes";
import { YEAR_CLASS } from "../school-year";
import { expectCount, type Job } from "./job";
import type { School } from "./school";
import { PASSWORD, YEAR_ATTEMPTS } from "./seed";

const DEMOS = 30;
const TOPICS = 100;
const GERMAN = { language: "de", translationLanguage: "en" };

/** Sends requests as a browser does, with a key for repeats. */
function senderFor({ origin }: School, cookie = "") {
  return async (method: string, path: string, body?: unknown) => {
    const answer = await fetch(origin + path, {
      method,
      headers: { cookie, "idempotency-key": randomUUID() },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${path}: ${answer.status} ${text.slice(0, 300)}`);
    return text && JSON.parse(text);
  };
}

const newTeacher = async (school: School) => senderFor(school, (await aTeacher(school.origin)).cookie);
const yearTeacher = (school: School) => senderFor(school, school.year.cookie);
const statusOf = async ({ origin, year: { cookie } }: School, path: string) =>
  (await fetch(origin + path, { method: "HEAD", headers: { cookie } })).status;

const words = (length: number, mark = "") =>
  Array.from({ length }, (_, at) => ({ term: `das Wort ${mark}${at}`, translation: `word ${mark}${at}` }));

const importBody = () =>
  JSON.stringify({
    into: "topics",
    sets: Array.from({ length: TOPICS }, (_, topic) => ({
      ...GERMAN,
      title: `Topic ${topic}`,
      entries: words(LIMITS.fileRows / TOPICS, `${topic}-`),
    })),
  });

function importing(count: "added" | "unchanged"): Job {
  return {
    async prepare(school) {
      const [send, body] = [await newTeacher(school), importBody()];
      if (count === "unchanged") await send("POST", "/api/sets/import", body);
      return () => send("POST", "/api/sets/import", body);
    },
    work: (_, send) => send(),
    check: (result) => expectCount(`${count} words`, result[count], LIMITS.fileRows),
  };
}

/** A new teacher has a full set, and works on it. `work` returns a function that checks the result. */
function withFullSet(
  work: (send, set) => Promise<() => Promise<void>>,
  details = GERMAN,
  entries = () => words(LIMITS.setWords),
): Job {
  return {
    async prepare(school) {
      const send = await newTeacher(school);
      const { id } = await send("POST", "/api/sets", { ...details, title: "Large", entries: entries() });
      return { send, set: await send("GET", `/api/sets/${id}`) };
    },
    work: (_, { send, set }) => work(send, set),
    check: (check) => check(),
  };
}

const saveRows = (send, { id, version }, rows: object[]) =>
  send("PATCH", `/api/sets/${id}`, { version, changes: { details: {}, rows, removed: [], placed: [] } });

const expectWords =
  (send, id: string, count: number, test = (entry) => Boolean(entry.term)) =>
  async () =>
    expectCount("words", (await send("GET", `/api/sets/${id}`)).entries.filter(test).length, count);

/** Words that the lexicon has, which is the most work. A note makes those differ that must repeat. */
function frenchWords() {
  const french = rowsOf("fr/words.tsv");
  const english = new Map(rowsOf("en/words.tsv").map(([id, term]) => [id, term]));
  return Array.from({ length: LIMITS.setWords }, (_, at) => {
    const [id, term] = french[at % french.length];
    return { term: at < french.length ? term : `${term} (${at})`, translation: english.get(id) };
  });
}

async function fillHelp(send, set) {
  const { language, translationLanguage } = set;
  await send("GET", `/api/sets/${set.id}/gaps`);
  const rows = [];
  for (const entries of inBatches(set.entries, LOOKUP_WORDS)) {
    const { offers } = await send("POST", "/api/lexicon/offers", {
      language,
      translationLanguage,
      words: entries,
    });
    for (const [at, { senses }] of offers.entries())
      if (senses[0]) rows.push({ id: entries[at].id, ...senses[0].filling });
  }
  if (rows.length < 0.9 * LIMITS.setWords) throw new Error(`The lexicon knew only ${rows.length} words.`);
  await saveRows(send, set, rows);
  return expectWords(send, set.id, rows.length, ({ partOfSpeech }) => partOfSpeech !== "");
}

/** The year's classes, as `school-year.ts` makes them, but for the first. */
const LATER_CLASSES = [1, 2, 3, 4].map((number) => {
  const name = `Class ${number}`;
  const students = Array.from({ length: 30 }, (_, place) => number * 30 + place).map((student) => ({
    id: `student${String(student).padStart(29, "0")}`,
    name: `Student ${student}`,
  }));
  const stamp = stampOf({ name, archivedAt: null, teachers: [{ teacherId: "teacher" }], students });
  return { id: `class${String(number).padStart(31, "0")}`, name, stamp };
});

/** The last ones use up the school year, so they must come after every job that reads it. */
export const WRITING_JOBS: Record<string, Job> = {
  // It comes first, so that it is a backup of the school year and not of the imports below.
  backup: {
    async work({ settings }) {
      const folder = scratchFolder();
      const file = join(folder.path, "year.hatbackup");
      return { folder, file, ...(await launch(settings, { args: ["backup", file] }).exited) };
    },
    async check({ folder, file, code, output }) {
      try {
        if (code !== 0) throw new Error(output);
        let attempts = 0;
        for await (const { table, rows } of readBatches(file))
          if (table === "Attempt") attempts += rows.filter((row) => row.includes('"attempt0')).length;
        expectCount("attempts", attempts, YEAR_ATTEMPTS);
      } finally {
        folder.remove();
      }
    },
  },
  demos: {
    work: (school) =>
      Promise.all(Array.from({ length: DEMOS }, () => senderFor(school)("POST", "/api/demo"))),
    check: (games) => expectCount("demos", new Set(games.map(({ id }) => id)).size, DEMOS),
  },
  import: importing("added"),
  importAgain: importing("unchanged"),
  deleteImport: {
    async prepare(school) {
      const send = await newTeacher(school);
      const { sets } = await send("POST", "/api/sets/import", importBody());
      return { send, ids: sets.map(({ id }) => id) };
    },
    work: (_, { send, ids }) =>
      send("PATCH", "/api/sets", { ids, isConfirmed: true, step: { kind: "delete" } }),
    check: ({ doneCount }) => expectCount("deleted sets", doneCount, TOPICS),
  },
  saveNew: {
    prepare: newTeacher,
    async work(_, send) {
      const { id } = await send("POST", "/api/sets", {
        ...GERMAN,
        title: "Large",
        entries: words(LIMITS.setWords),
      });
      return expectWords(send, id, LIMITS.setWords);
    },
    check: (check) => check(),
  },
  saveChanged: withFullSet(async (send, set) => {
    const changed = words(LIMITS.setWords, "new ");
    await saveRows(
      send,
      set,
      changed.map((word, at) => ({ ...word, id: set.entries[at].id })),
    );
    return expectWords(send, set.id, LIMITS.setWords, ({ term }) => term.includes("new"));
  }),
  fillHelp: withFullSet(fillHelp, { ...GERMAN, language: "fr" }, frenchWords),
  copyAndDelete: withFullSet(async (send, { id }) => {
    const copy = await send("POST", `/api/sets/${id}/copy`, { title: "Copy" });
    await send("DELETE", `/api/sets/${id}`);
    return expectWords(send, copy.id, LIMITS.setWords);
  }),
  largeGame: withFullSet(async (send, set) => {
    const { id } = await send("POST", "/api/games", {
      setIds: [set.id],
      classId: null,
      sides: [],
      firstStudentId: null,
      hatSize: LIMITS.gameWords,
      preset: "standard",
      screenLocale: "en",
      rules: presetRules("standard", "hotSeat", 30),
    });
    return async () => expectCount("games", id ? 1 : 0, 1);
  }),
  // The collector's words have the same keys as the year's, so every word of the year is merged.
  join: {
    async prepare(school) {
      const send = senderFor(school, school.collector.cookie);
      await send("POST", "/api/department", { name: "Languages" });
      return send("POST", "/api/department/link");
    },
    work: (school, { token }) => yearTeacher(school)("POST", `/api/invitations/${token}`),
    check: (_, school) =>
      expectWords(yearTeacher(school), "whole-year", 1500, ({ term }) => term.includes("Wörterbuch"))(),
  },
  // It needs `join` before it. Every class goes along, with all the year's words, which the department keeps too.
  leave: {
    work: (school) =>
      yearTeacher(school)("DELETE", "/api/department/membership", {
        handovers: [YEAR_CLASS, ...LATER_CLASSES.map(({ id }) => id)].map((classId) => ({
          classId,
          to: null,
        })),
      }),
    async check(_, school) {
      const { departmentId } = await yearTeacher(school)("GET", "/api/department/membership");
      expectCount("departments", departmentId ? 1 : 0, 0);
      expectCount("as the status", await statusOf(school, `/api/privacy/classes/${YEAR_CLASS}`), 200);
    },
  },
  eraseClass: {
    work: (school) =>
      yearTeacher(school)("DELETE", `/api/privacy/classes/${YEAR_CLASS}`, { password: PASSWORD }),
    check: async (_, school) =>
      expectCount("as the status", await statusOf(school, `/api/privacy/classes/${YEAR_CLASS}`), 404),
  },
  newYear: {
    work: (school) =>
      yearTeacher(school)("POST", "/api/classes/new-year", {
        ending: LATER_CLASSES,
        targets: LATER_CLASSES.map(({ id, name }) => ({ into: { name: `Next ${name}`, follows: id } })),
      }),
    async check(_, school) {
      const page = (await school.year.get("/classes")).text();
      expectCount("new classes", new Set(page.match(/Next Class \d/g)).size, LATER_CLASSES.length);
    },
  },
  eraseAccount: {
    work: (school) => yearTeacher(school)("DELETE", "/api/privacy/account", { password: PASSWORD }),
    check: async (_, school) =>
      expectCount("as the status", await statusOf(school, "/api/sets/whole-year"), 401),
  },
};
