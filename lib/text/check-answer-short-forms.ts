/** Each language's contractions and abbreviations, with what they stand for. They are tried in order. */
const SHORT_FORMS: Partial<Record<string, [short: RegExp, full: string][]>> = {
  en: [
    [/\b(?:can['’]t|cannot)\b/gi, "can not"],
    [/\bwon['’]t\b/gi, "will not"],
    [/\bshan['’]t\b/gi, "shall not"],
    [/\blet['’]s\b/gi, "let us"],
    [/n['’]t\b/gi, " not"],
    [/['’]m\b/gi, " am"],
    [/['’]re\b/gi, " are"],
    [/['’]ve\b/gi, " have"],
    [/['’]ll\b/gi, " will"],
    [/['’]d(?= better| been| had)/gi, " had"],
    [/['’]d\b/gi, " would"],
    [/['’]s(?= got| been| had)/gi, " has"],
    // After a noun, "'s" is as likely to be a possessive.
    [/(?<=\b(?:he|she|it|that|there|here|what|where|who|how|when)|\bmy name)['’]s\b/gi, " is"],
    [/\b(?:sb|smb|s\.o|someone)\b\.?/gi, "somebody"],
    [/\b(?:sth|smth|s\.th)\b\.?/gi, "something"],
  ],
  fr: [
    [/\bqq?n\b\.?/gi, "quelqu'un"],
    [/\bqq?ch?\b\.?/gi, "quelque chose"],
  ],
  de: [
    [/\betw\b\.?/gi, "etwas"],
    [/\bjm?dn\b\.?/gi, "jemanden"],
    [/\bjm?dm\b\.?/gi, "jemandem"],
    [/(?<=\b(?:geht|gibt))['’]?s\b/gi, " es"],
  ],
  es: [[/\balgn\b\.?/gi, "alguien"]],
};

/** Writes out a text's short forms, so that "I'm" and "I am" compare as equal. */
export function writtenOut(text: string, base: string): string {
  return (SHORT_FORMS[base] ?? []).reduce((long, [short, full]) => long.replace(short, full), text);
}
