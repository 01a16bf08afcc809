const [CLASSES, STUDENTS, SETS, SET_WORDS, GAME_ATTEMPTS] = [5, 30, 50, 30, 100];
const CARDS_EACH = 100;

/** As long as a UUID, since the length of a key weighs on every join. */
const id = (kind: string, number: string) => `'${kind}' || lpad((${number})::text, ${36 - kind.length}, '0')`;

export const YEAR_TEACHER = {
  id: "teacher",
  name: "Ms Weber",
  isGuest: false,
  workspaceId: "school",
  isAdmin: true,
  isInDepartment: false,
};
export const YEAR_CLASS = "class".padEnd(36, "0");

/**
 * SQL that stores a teacher's school year: 5 classes of 30, 1,500 words in 50 sets, and games of 100 attempts in
 * Pairs, Hot seat and Race by turns, with one review answer for every two attempts.
 */
export function schoolYear(attempts: number): string {
  const games = attempts / GAME_ATTEMPTS;
  const cards = CLASSES * STUDENTS * CARDS_EACH;
  const upTo = (count: number, name: string) => `generate_series(0, ${count - 1}) ${name}`;
  const inYear = (share: string) => `timestamp '2026-09-01' + ${share} * interval '280 days'`;
  return `
    SET session_replication_role = replica; -- Spares the checks of foreign keys.
    SET synchronous_commit = off;
    SELECT setseed(0.5);
    INSERT INTO "Workspace" (id) VALUES ('school');
    INSERT INTO "Teacher" (id, "workspaceId", "isAdmin", name) VALUES ('teacher', 'school', true, 'Ms Weber');
    INSERT INTO "Class" (id, "workspaceId", name) SELECT ${id("class", "c")}, 'school', 'Class ' || c FROM ${upTo(CLASSES, "c")};
    INSERT INTO "ClassTeacher" ("classId", "teacherId") SELECT id, 'teacher' FROM "Class";
    INSERT INTO "Student" (id, "classId", position, name, code)
      SELECT ${id("student", "s")}, ${id("class", `s / ${STUDENTS}`)}, s % ${STUDENTS}, 'Student ' || s, s FROM ${upTo(CLASSES * STUDENTS, "s")};
    INSERT INTO "WordSet" (id, "workspaceId", "teacherId", title, topic, language, "updatedAt")
      SELECT ${id("set", "s")}, 'school', 'teacher', 'Set ' || s, 'Topic ' || s / 2, 'de', now() FROM ${upTo(SETS, "s")};
    INSERT INTO "Word" (id, "workspaceId", key, language, term, "translationLanguage", translation)
      SELECT ${id("word", "w")}, 'school', w, 'de', 'Wort ' || w, 'en', 'word ' || w FROM ${upTo(SETS * SET_WORDS, "w")};
    INSERT INTO "Entry" (id, "setId", "wordId", position)
      SELECT ${id("entry", "w")}, ${id("set", `w / ${SET_WORDS}`)}, ${id("word", "w")}, w % ${SET_WORDS} FROM ${upTo(SETS * SET_WORDS, "w")};

    CREATE TEMPORARY TABLE games AS
      SELECT g, g % ${CLASSES} AS c, ${inYear(`g::float / ${games}`)} AS at,
        (ARRAY['pairs', 'hotSeat', 'race']::"Format"[])[1 + g / ${CLASSES} % 3] AS format,
        (CASE WHEN g % 7 = 0 THEN 'draw' ELSE 'explain' END)::"Mode" AS mode
      FROM ${upTo(games, "g")};
    INSERT INTO "Game" (id, "workspaceId", "teacherId", "classId", title, format, settings, "screenLocale", "createdAt")
      SELECT ${id("game", "g")}, 'school', 'teacher', ${id("class", "c")}, 'Game ' || g, format, '{}', 'en', at FROM games;
    INSERT INTO "Table" (id, "gameId", number, state, "playedAt", "finishedAt")
      SELECT ${id("table", "g")}, ${id("game", "g")}, 0, '{}', at, at FROM games;
    INSERT INTO "Participant" (id, "gameId", player, "studentId", name)
      SELECT ${id("participant", `g * ${STUDENTS} + p`)}, ${id("game", "g")}, p, ${id("student", `c * ${STUDENTS} + p`)}, 'Student ' || p
      FROM games, ${upTo(STUDENTS, "p")} ORDER BY 1;

    -- Four attempts make a turn: four words, or in Race one word for four teams. A game draws on the set of its
    -- week and the two before it.
    CREATE TEMPORARY TABLE attempts AS
      SELECT *, g * ${GAME_ATTEMPTS} + n AS number, random() AS luck,
        (g * ${SETS} / ${games} * ${SET_WORDS} + ${SETS * SET_WORDS} - 60 + abs(hashint4(g * ${GAME_ATTEMPTS} + n - side)) % 90) % ${SETS * SET_WORDS} AS w,
        abs(hashint4(g * ${GAME_ATTEMPTS} + n / 4 * 4 + side + 7)) % ${STUDENTS} AS guesser,
        1 + abs(hashint4(g + n / 4)) % 24 AS partner
      FROM games, ${upTo(GAME_ATTEMPTS, "n")}, LATERAL (SELECT CASE WHEN format = 'race' THEN n % 4 ELSE 0 END AS side) race
      ORDER BY g, n;
    INSERT INTO "Attempt" (id, "gameId", "tableId", turn, showing, side, "wordId", "classId", format, mode, outcome, ms,
        support, revealed, explainer, guesser, extra, overheard, "playedAt")
      SELECT ${id("attempt", "number")}, ${id("game", "g")}, ${id("table", "g")}, n / 4, n % 4 - side,
        CASE WHEN format = 'race' THEN side ELSE n / 4 % 5 END, ${id("word", "w")}, ${id("class", "c")}, format, mode,
        (CASE WHEN luck < 0.72 THEN 'guessed' WHEN luck < 0.88 THEN 'timedOut' WHEN luck < 0.97 THEN 'passed' ELSE 'fouled' END)::"Outcome",
        1000 + random() * random() * 39000, 'plain', n >= 80, CASE WHEN format = 'pairs' THEN (guesser + partner) % ${STUDENTS} END,
        guesser, side > 0, side > 0, at + n * interval '10 seconds'
      FROM attempts;
    INSERT INTO "AttemptPlayer" ("attemptId", "participantId", role, scored)
      SELECT ${id("attempt", "number")}, ${id("participant", `g * ${STUDENTS} + (guesser + CASE WHEN p = 0 THEN 0 ELSE partner + p - 1 END) % ${STUDENTS}`)},
        (CASE WHEN p = 0 THEN 'guesser' ELSE 'explainer' END)::"Role", luck < 0.72
      FROM attempts, generate_series(0, CASE WHEN format = 'pairs' THEN 1 ELSE 4 END) p;

    INSERT INTO "Card" (id, "studentId", "wordId", due, stability, difficulty, "scheduledDays", "learningSteps", reps, lapses, state)
      SELECT ${id("card", "n")}, ${id("student", `n / ${CARDS_EACH}`)}, ${id("word", `n * 7 % ${SETS * SET_WORDS}`)}, now(), 1, 5, 1, 0, 1, 0, 2
      FROM ${upTo(cards, "n")};
    INSERT INTO "Review" (id, "cardId", exercise, rating, ms, "answeredAt")
      SELECT ${id("review", "n")}, ${id("card", `n % ${cards}`)}, 'type', CASE WHEN random() < 0.2 THEN 1 ELSE 3 END, 5000,
        ${inYear(`n::float / ${attempts / 2}`)} FROM ${upTo(attempts / 2, "n")};`;
}

/** SQL that turns the year's games of Hot seat into Partners, and has this many students guess each word of Pairs silently. */
export function countsAndAnswers(students: number): string {
  return `
    UPDATE "Game" SET format = 'partners' WHERE format = 'hotSeat';
    UPDATE "Attempt" SET format = 'partners', guesser = NULL, "selfReported" = true, asked = 15, "gotIt" = ms % 16,
      outcome = (CASE WHEN ms % 16 >= 10 THEN 'guessed' ELSE 'missed' END)::"Outcome" WHERE format = 'hotSeat';
    INSERT INTO "GameWord" ("gameId", slip, "wordId", "listName", "listNumber", topic, language, term, "translationLanguage",
        translation, definition, reading, example, emoji, level, drawable, showable)
      SELECT DISTINCT ${id("game", "g")}, w, ${id("word", "w")}, '', 0, '', 'de', 'Wort ' || w, 'en', '', '', '', '', '',
        'simple'::"Level", true, true
      FROM attempts;
    INSERT INTO "PrivateAnswer" (id, "tableId", turn, showing, slip, "participantId", number, kind, result, "mistakenSlip", ms)
      SELECT ${id("answer", "number")}, ${id("table", "g")}, n / 4, n % 4, w, ${id("participant", `g * ${STUDENTS} + p`)}, 0, 'typed',
        (CASE WHEN (n + p) % 4 = 0 THEN 'wrong' ELSE 'right' END)::"AnswerResult", CASE WHEN (n + p) % 4 = 0 THEN w + 1 END, 5000
      FROM attempts, generate_series(0, ${students - 1}) p WHERE format = 'pairs';`;
}
