const LAST_YEAR = 13;
/** The years of a French school, which count down. */
const FRENCH_YEARS = ["6e", "5e", "4e", "3e", "2de", "1re", "Tle"];
const FRENCH_YEAR = /(?<![\p{L}\d])(?:[3-6](?:i?[èe]me|[èeᵉ])|2n?de|1(?:[èe]?re))(?!\p{L})/u;
const ENGLISH_ENDINGS = ["th", "st", "nd", "rd"];
/** "2026", "2026/27", "2026–2027" or "26/27". */
const CALENDAR_YEARS = /(?<!\d)(?:20\d\d(?:[/–-](?:20)?\d\d)?|[2-9]\d[/–-][2-9]\d)(?!\d)/g;
/** A number of one or two digits, unless it is part of a language level such as A2. */
const SCHOOL_YEAR = /(?<!\d|\b[ABC](?=[12]\b)|\b[ABC][12]\.)(\d{1,2})(?!\d)((?:st|nd|rd|th)\b)?/;
const ARABIC_DIGITS = "٠١٢٣٤٥٦٧٨٩";

const plusOne = (digits: string): string => String(Number(digits) + 1).padStart(digits.length, "0");

function nextFrenchYear(year: string): string {
  const next = FRENCH_YEARS[FRENCH_YEARS.findIndex((it) => it[0] === year[0]) + 1] ?? year;
  return /^[4-6]/.test(year) ? `${next[0]}${year.slice(1)}` : next;
}

function withNextYear(name: string, language: string): string | null {
  const french = FRENCH_YEAR.exec(name)?.[0];
  // In Germany, 6e is the fifth class of year 6.
  if (french && (language === "fr" || !/^\de$/.test(french)))
    return name.replace(french, nextFrenchYear(french));
  if (/\b(?:Tle|Terminale)\b/i.test(name)) return null;
  const found = SCHOOL_YEAR.exec(name.replace(CALENDAR_YEARS, (years) => "_".repeat(years.length)));
  const [whole = "", digits = "", ending] = found ?? [];
  if (!found || Number(digits) > LAST_YEAR) return name;
  if (Number(digits) === LAST_YEAR) return null;
  const next = plusOne(digits) + (ending ? (ENGLISH_ENDINGS[Number(digits) + 1] ?? "th") : "");
  return name.slice(0, found.index) + next + name.slice(found.index + whole.length);
}

/**
 * Suggests a class's name for the next school year: 7B becomes 8B. A name with no year in it stays as it is. Null is
 * for a class in its last year. `language` is the teacher's.
 */
export function nextName(name: string, language: string): string | null {
  const western = name.replace(/[٠-٩]/g, (digit) => String(ARABIC_DIGITS.indexOf(digit)));
  const next = withNextYear(western, language)?.replace(CALENDAR_YEARS, (years) =>
    years.replace(/\d+/g, plusOne),
  );
  if (next === undefined) return null;
  return western === name ? next : next.replace(/\d/g, (digit) => ARABIC_DIGITS.charAt(Number(digit)));
}
