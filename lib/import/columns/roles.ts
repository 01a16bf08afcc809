/** What a column of a word list can be used as. */
export const WORD_ROLES = [
  "term",
  "translation",
  "definition",
  "reading",
  "article",
  "partOfSpeech",
  "example",
  "alternatives",
  "related",
  "clues",
  "emoji",
  "level",
  "drawable",
  "showable",
  "topic",
  "ignore",
] as const;

export const ROSTER_ROLES = ["name", "firstName", "lastName", "ignore"] as const;

export type Role = (typeof WORD_ROLES)[number] | (typeof ROSTER_ROLES)[number];

/** Exchanges terms with translations, or first names with last names. */
export function swapRoles(roles: readonly Role[]): Role[] {
  const back = roles.includes("translation") || !roles.includes("definition") ? "translation" : "definition";
  const others: Partial<Record<Role, Role>> = {
    term: back,
    [back]: "term",
    firstName: "lastName",
    lastName: "firstName",
  };
  return roles.map((role) => others[role] ?? role);
}

/**
 * Gives a column a role, and takes that role from the column that had it. If the column follows a complete term and
 * translation pair, it starts a second pair instead, and the first pair keeps its roles.
 */
export function withRole(roles: readonly Role[], column: number, role: Role): Role[] {
  const before = roles.slice(0, column);
  const isNextPair =
    role === "term"
      ? before.includes("term") && before.includes("translation") && column < roles.length - 1
      : role === "translation" && before.filter((it) => it === "term").length > 1;
  const isShared = role === "ignore" || role === "lastName" || isNextPair;
  return roles.map((held, index) => (index === column ? role : held === role && !isShared ? "ignore" : held));
}
