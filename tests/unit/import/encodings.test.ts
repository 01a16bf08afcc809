import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decode } from "@/lib/import/files/decode";
import { CODECS, ENCODINGS } from "@/lib/import/files/encodings";
import { readPreview } from "@/lib/import/preview";
import { readWords } from "./read";

it.each(ENCODINGS)("can decode %s when the teacher chooses it", (encoding) => {
  expect(decode(iconv.encode("Hund;dog", CODECS[encoding]), encoding)).toBe("Hund;dog");
});

it.each([
  ["koi8-r", "ru en", "собака;dog\nкошка;cat\nмолоко;milk"],
  ["ibm866", "ru en", "собака;dog\nкошка;cat\nмолоко;milk"],
  ["iso-8859-2", "pl en", "książka;book\nśniadanie;breakfast\nmąż;husband"],
  ["windows-1255", "he en", "כלב;dog\nחתול;cat"],
  ["windows-1257", "lt en", "šuo;dog\nkatė;cat"],
  ["windows-1258", "vi en", "đi;go\năn;eat"],
  ["windows-874", "th en", "หมา;dog\nแมว;cat"],
  ["euc-jp", "ja en", "いぬ;dog\nねこ;cat\n学校;school"],
] as const)("knows %s from the languages %s", async (encoding, pair, text) => {
  const { preview, pairs } = await readWords(iconv.encode(text, CODECS[encoding]), pair);
  expect([preview.encoding, pairs.map((it) => it.join(";")).join("\n")]).toEqual([encoding, text]);
});

it.each(["utf-8", "utf-16le", "utf-16be"] as const)("follows the byte order mark of %s", async (encoding) => {
  const { preview, pairs } = await readWords(iconv.encode("\ufeff学校\t學校", CODECS[encoding]), "ja zh");
  expect([preview.encoding, pairs]).toEqual([encoding, [["学校", "學校"]]]);
});

it.each(["utf-8", "windows-1252"] as const)(
  "finds the only accent at the end of a long %s file",
  async (encoding) => {
    const text = `${"der Hund und die Katze;the dog and the cat\n".repeat(6000)}die Tür;door`;
    expect((await readWords(iconv.encode(text, CODECS[encoding]))).pairs.at(-1)).toEqual(["die Tür", "door"]);
  },
);

it.each([false, true])(
  "reads kana alone in Shift JIS (languages assumed: %s)",
  async (areLanguagesAssumed) => {
    const text = "いぬ,dog\r\nねこ,cat\r\nうさぎ,rabbit\r\nライオン,lion\r\n";
    const preview = await readPreview({
      input: new Blob([new Uint8Array(iconv.encode(text, CODECS.shift_jis))]),
      purpose: "words",
      languages: { language: "ja", translationLanguage: "en" },
      areLanguagesAssumed,
    });
    expect(preview.encoding).toBe("shift_jis");
  },
);

it.each([
  ["windows-1252", "ru", "el niño;boy\nla canción;song"],
  ["windows-1251", "de", "собака;dog\nкошка;cat"],
] as const)("reads %s although the last set was in %s", async (encoding, language, text) => {
  const preview = await readPreview({
    input: new Blob([new Uint8Array(iconv.encode(text, CODECS[encoding]))]),
    purpose: "words",
    languages: { language, translationLanguage: "en" },
    areLanguagesAssumed: true,
  });
  expect(preview.encoding).toBe(encoding);
});
