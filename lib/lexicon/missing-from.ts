/** Keeps only what the word lacks, since nothing that a teacher wrote is overwritten. */
export function missingFrom<Fields extends { [Field in keyof Fields]?: string | string[] }>(
  word: Fields,
  filling: Fields,
): Partial<Fields> {
  const fields = Object.keys(filling) as (keyof Fields)[];
  const missing = fields.filter((field) => filling[field]?.length && !word[field]?.length);
  return Object.fromEntries(missing.map((field) => [field, filling[field]])) as Partial<Fields>;
}
