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
export function swapSides(roles: readonly Role[]): Role[] {
  const back = roles.includes("translation") || !roles.includes("definition") ? "translation" : "definition";
  const others: Partial<Record<Role, Role>> = {
    term: back,
    [back]: "term",
    firstName: "lastName",
    lastName: "firstName",
  };
  return roles.map((role) => others[role] ?? role);
}
