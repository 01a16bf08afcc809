import { localeOf, type Locale } from "@/lib/i18n/locales";

export const PRINTOUTS = ["slips", "pictures", "blank", "study", "numbers", "cards"] as const;
export type Printout = (typeof PRINTOUTS)[number];

/** Named as CSS names them. */
export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

export interface PrintOptions {
  sheet: Printout;
  paper: Paper;
  /** Of the headings and cards. The words are in their own. */
  locale: Locale;
  /** Off, each level gets pages of its own, for coloured paper or a printer without colour. */
  colour: boolean;
  /** Translations on the slips and the numbered list. */
  translations: boolean;
  /** The word under each picture. */
  captions: boolean;
  /** The teacher has said that the class cannot see the screen. */
  private: boolean;
}

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE"];

/** Reads the page's address. What is missing or mistyped gets the value that suits the visitor. */
export function printOptions(
  query: Partial<Record<keyof PrintOptions, unknown>>,
  visitor: { locale: Locale; browserLanguage: string },
): PrintOptions {
  const usesLetter = LETTER_REGIONS.includes(new Intl.Locale(visitor.browserLanguage).region ?? "");
  return {
    sheet: PRINTOUTS.find((sheet) => sheet === query.sheet) ?? "slips",
    paper: PAPERS.find((paper) => paper === query.paper) ?? (usesLetter ? "letter" : "a4"),
    locale: localeOf(String(query.locale)) ?? visitor.locale,
    colour: query.colour !== "false",
    translations: query.translations === "true",
    captions: query.captions === "true",
    private: query.private === "true",
  };
}

/** The address that `printOptions` reads back. */
export function printQuery(options: PrintOptions): string {
  return `?${new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)]))}`;
}
