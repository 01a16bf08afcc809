import { localeOf, type Locale } from "@/lib/i18n/locales";

export const PRINTOUTS = ["slips", "pictures", "blank", "study", "numbers", "cards"] as const;
export type Printout = (typeof PRINTOUTS)[number];

/** These are the names that CSS uses for page sizes. */
export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

export interface PrintOptions {
  /** The field keeps the name of its query parameter, `?sheet=`. */
  sheet: Printout;
  paper: Paper;
  /** The language of the headings and cards, which may differ from the words' language. */
  locale: Locale;
  /** Without colour each level gets pages of its own, which can be printed on coloured paper. */
  colour: boolean;
  /** Whether the slips and the numbered list show translations. */
  translations: boolean;
  /** Whether the slips and the numbered list show each word's clue sentences. */
  clues: boolean;
  /** Whether each picture has its word under it. */
  captions: boolean;
  /** The teacher has said that the class cannot see the screen. */
  private: boolean;
}

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE"];

/** Reads the page's query. A missing or mistyped option gets the default that suits the visitor. */
export function printOptions(
  query: Partial<Record<keyof PrintOptions, unknown>>,
  visitor: { locale: Locale; browserLanguage: string },
): PrintOptions {
  const usesLetter = LETTER_REGIONS.includes(new Intl.Locale(visitor.browserLanguage).region ?? "");
  return {
    sheet: PRINTOUTS.find((printout) => printout === query.sheet) ?? "slips",
    paper: PAPERS.find((paper) => paper === query.paper) ?? (usesLetter ? "letter" : "a4"),
    locale: localeOf(String(query.locale)) ?? visitor.locale,
    colour: query.colour !== "false",
    translations: query.translations === "true",
    clues: query.clues === "true",
    captions: query.captions === "true",
    private: query.private === "true",
  };
}

/** The address that `printOptions` reads back. */
export function printQuery(options: PrintOptions): string {
  return `?${new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]))}`;
}
