import { expect, it } from "vitest";
import { bestVoice } from "@/lib/text/best-voice";

const VOICES = [
  "en-US Albert",
  "en-GB Daniel",
  "en-US Samantha",
  "fr-CA Amélie",
  "fr-FR Eddy (French (France))",
  "fr-FR Thomas",
  "zh-HK Sinji",
  "zh-TW Meijia",
  "zh_CN_#Hans Tingting",
  "de-DE Google Deutsch",
  "de-DE Anna",
  "de-DE Anna (Enhanced)",
].map((it) => ({
  lang: it.split(" ")[0],
  name: it.replace(/\S+ /, ""),
  localService: !it.includes("Google"),
}));

it.each([
  ["en", "de-DE", "Samantha"],
  ["en", "en-GB", "Daniel"],
  ["fr", "en-GB", "Thomas"],
  ["fr", "fr-CA", "Amélie"],
  ["fr-CA", "en-GB", "Amélie"],
  ["zh-CN", "en-GB", "Tingting"],
  ["zh-Hant", "en-GB", "Meijia"],
  ["yue", "en-GB", "Sinji"],
  ["de", "en-GB", "Anna (Enhanced)"],
  ["", "en-GB", undefined],
])("speaks %s to a reader of %s as %s", (language, own, name) => {
  expect(bestVoice(VOICES, language, own)?.name).toBe(name);
});

it("has no voice for Mandarin where there is only a Cantonese one", () => {
  expect(bestVoice([{ lang: "zh-HK", localService: true }], "zh", "en")).toBeUndefined();
});
