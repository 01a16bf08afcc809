import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { runsOf } from "@/lib/import/pdf/runs";
import { readProse } from "@/lib/import/read-prose";
import { findChromium } from "../../support/chromium.mjs";
import { readWords } from "./read";

let browser, page;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await findChromium() });
  page = await browser.newPage();
}, 120_000);
afterAll(() => browser.close());

async function pdfOf(html: string, options = {}) {
  await page.setContent(`<style>body{font:12pt "DejaVu Serif",serif}td{padding:3px 8px}</style>${html}`);
  return page.pdf({
    format: "A4",
    margin: { top: "2cm", bottom: "2cm", left: "2cm", right: "2cm" },
    ...options,
  });
}
const table = (rows, cellStyle = "") =>
  `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td style="${cellStyle}">${cell}`).join("")}`).join("")}</table>`;
const pairsIn = async (html, languages = "fr en") => (await readWords(await pdfOf(html), languages)).pairs;

const SHORT = [
  ["la fleur", "flower"],
  ["difficile", "difficult"],
  ["le coffre-fort", "safe"],
  ["l’œuf", "egg"],
  ["avoir faim", "to be hungry"],
  ["le chien", "dog"],
  ["la gare", "station"],
  ["la fenêtre", "window"],
];
const LONG = [
  ...SHORT.slice(0, 3),
  ["faire la grasse matinée pendant les vacances", "to have a lie-in during the holidays"],
  ...SHORT.slice(3, 6),
  ["la boulangerie", "a shop where bread and cakes are baked and sold"],
  ...SHORT.slice(6),
];
const halves = (rows) => [rows.slice(0, rows.length / 2), rows.slice(rows.length / 2)];

describe("a PDF of a word list", { timeout: 60_000 }, () => {
  it.each([
    ["at the top", "vertical-align:top"],
    ["in the middle", "text-align:center"],
    ["at the bottom", "vertical-align:bottom"],
    ["with no space between rows", "vertical-align:top;padding:0 8px"],
  ])("keeps wrapped cells whole, %s", async (_, style) => {
    const title = "<style>table{border-collapse:collapse}</style><h1>En ville</h1>";
    expect(await pairsIn(title + table(LONG, `width:170px;${style}`))).toEqual(LONG);
  });

  it("leaves a missing translation empty", async () => {
    const rows = SHORT.map(([term, translation], at) => [term, at === 4 ? "" : translation]);
    expect(await pairsIn(table(rows))).toEqual(rows);
  });

  it("may have two pairs a row, or flow in two columns", async () => {
    const [left, right] = halves(SHORT);
    const abreast = await pairsIn(table(left.map((pair, at) => [...pair, ...right[at]])));
    expect(abreast.toSorted()).toEqual(SHORT.toSorted());
    expect(await pairsIn(`<div style="columns:2">${table(SHORT)}</div>`)).toEqual(SHORT);
  });

  it("may be typed lines, or one column drawn after the other", async () => {
    const items = SHORT.map((pair) => `<li>${pair.join(" – ")}`).join("");
    expect(await pairsIn(`<h2>En ville</h2><ol>${items}</ol>`)).toEqual(SHORT);
    expect(await pairsIn(`<ul style="columns:2">${items}</ul>`)).toEqual(SHORT);
    const sides = [0, 1].map((side) => SHORT.map((pair) => pair[side]).join("<br>"));
    expect(await pairsIn(table([sides]))).toEqual(SHORT);
  });

  it("loses its page headers, page numbers and repeated table header", async () => {
    const rows = Array.from({ length: 90 }, (_, at) => [`le mot ${at}`, `word ${at}`]);
    const html = table(rows).replace("<table>", "<table><thead><tr><td>French<td>English</thead>");
    const margin = (text) => `<div style="font-size:12pt;margin:0 2cm">${text}</div>`;
    const pdf = await pdfOf(html, {
      displayHeaderFooter: true,
      headerTemplate: margin('Collège Pasteur <span style="margin-left:5cm">Mme Roux</span>'),
      footerTemplate: margin('Page <span class="pageNumber"></span> / <span class="totalPages"></span>'),
    });
    expect(await readWords(pdf, "fr en")).toMatchObject({ pairs: rows, problems: [] });
  });

  it.each([
    ["ar en", "كتاب=book|مدرسة كبيرة=big school|السلام عليكم=hello|قَلَم=pen|بيت (بيوت)=house"],
    ["he en", "ספר=book|בית ספר=school|שָׁלוֹם=hello|כלב=dog"],
  ])("may be written from the right: %s", async (languages, list) => {
    const rows = list.split("|").map((pair) => pair.normalize("NFC").split("="));
    expect(await pairsIn(`<div dir="rtl">${table(rows)}</div>`, languages)).toEqual(rows);
    const lines = rows.map((pair) => `<p dir="rtl">${pair.join(" - ")}`).join("");
    expect(await pairsIn(lines, languages)).toEqual(rows);
  });

  it("has no spaces put between Chinese characters, and no radicals in their place", () => {
    const pieces = ["⼤", "学", "⽣"].map((text, at) => ({
      text,
      left: 15 * at,
      right: 15 * at + 12,
      y: 9,
      size: 12,
    }));
    expect(runsOf(pieces)).toMatchObject([{ text: "大学生" }]);
  });
});

describe("any other PDF", { timeout: 60_000 }, () => {
  it("is read column by column if it is an article, and gives no list", async () => {
    const paragraph =
      "Le samedi matin, ma sœur va au marché avec notre voisine. Elles achètent des fleurs et des fruits, puis elles rentrent à pied par le parc. Il fait souvent très beau. ".repeat(
        3,
      );
    const pdf = await pdfOf(`<div style="columns:2;text-align:justify"><p>${paragraph}<p>${paragraph}</div>`);
    expect((await readProse(new Blob([pdf]), "")).replace(/\s+/g, " ")).toBe(paragraph.repeat(2).trim());
    const { words, problems } = await readWords(pdf, "fr en");
    expect([words, problems[0]]).toEqual([[], "1 prose"]);
  });

  it("is refused with its cause", async () => {
    const list = await pdfOf(table(SHORT));
    const key = `<${"ab".repeat(32)}>`;
    const lock = `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key}>> /ID [${key} ${key}] /Root`;
    const files = {
      scan: await pdfOf(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`),
      password: Buffer.from(list.toString("latin1").replace("/Root", lock), "latin1"),
      damaged: list.subarray(0, list.length / 2),
      tooManyPages: await pdfOf('<p style="break-after:page">mot</p>'.repeat(201)),
    };
    for (const [reason, file] of Object.entries(files))
      await expect(readWords(file)).rejects.toMatchObject({ reason });
  });
});
