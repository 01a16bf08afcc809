// Turns two packages of drawings into one SVG file for each emoji, named by its code points as `lib/text/emoji.ts` asks for it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.mjs";
import { whenChanged } from "./stamps.mjs";

const OUTPUT = join("public", "emoji");
const SIZE = 32;
const JOINER = "\u200d";
const FIRST_FLAG_LETTER = 0x1f1e6;
const FIRST_TAG_LETTER = 0xe0061;

/** @type {(name: string, file: string) => any} */
const readPackage = (name, file) =>
  JSON.parse(readFileSync(join(ROOT, "node_modules", "@iconify-json", name, `${file}.json`), "utf8"));

/** @type {(size: number, body: string) => string} */
const svg = (size, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">${body}</svg>`;

/** @type {(letters: string, first: number) => string} */
const spelledFrom = (letters, first) =>
  String.fromCodePoint(...Array.from(letters, (letter) => first + letter.charCodeAt(0) - "a".charCodeAt(0)));

/** @returns {Map<string, string>} the shapes of each emoji that the package draws */
function drawings() {
  const { icons } = readPackage("fluent-emoji-flat", "icons");
  const shapes = new Map(
    Object.entries(readPackage("fluent-emoji-flat", "chars")).map(([codes, name]) => [
      String.fromCodePoint(...codes.split("-").map((code) => parseInt(code, 16))),
      icons[name].body,
    ]),
  );
  // The package's table of characters leaves out the hand that points right.
  return shapes.set("👉", `<g transform="matrix(-1 0 0 1 ${SIZE} 0)">${shapes.get("👈")}</g>`);
}

/**
 * The package draws no families or couples, which every beginners' course needs, so they are put together from its faces.
 *
 * @returns {[string, string[][]][]} each emoji with its rows of faces
 */
function groups() {
  const parents = ["👨👩", "👨👨", "👩👩", "👨", "👩", "🧑🧑", "🧑"];
  const children = ["👦", "👧", "👧👦", "👦👦", "👧👧", "🧒", "🧒🧒"];
  const couples = ["👩👨", "👨👨", "👩👩"];
  /** @type {Record<string, string[]>} */
  const rowsOf = {
    "👪": ["👨👩", "👦"],
    "👫": ["👩👨"],
    "👬": ["👨👨"],
    "👭": ["👩👩"],
    "💑": ["❤", "👩👨"],
    "💏": ["💋", "👩👨"],
    [[..."🧑🤝🧑"].join(JOINER)]: ["🧑🧑"],
  };
  for (const above of parents) {
    for (const below of children) rowsOf[[...above, ...below].join(JOINER)] = [above, below];
  }
  for (const couple of couples) {
    const [one, other] = couple;
    rowsOf[[one, "❤", other].join(JOINER)] = ["❤", couple];
    rowsOf[[one, "❤", "💋", other].join(JOINER)] = ["💋", couple];
  }
  return Object.entries(rowsOf).map(([emoji, rows]) => [emoji, rows.map((row) => [...row])]);
}

/** @type {(rows: string[][], shapes: Map<string, string>) => string} */
function arranged(rows, shapes) {
  const half = SIZE / 2;
  const placed = rows.flatMap((row, down) =>
    row.map((face, across) => {
      const [x, y] = [half * (across + 1 - row.length / 2), half * (down + 1 - rows.length / 2)];
      return `<g transform="translate(${x} ${y}) scale(.5)">${shapes.get(face)}</g>`;
    }),
  );
  return placed.join("");
}

/** @returns {[string, string][]} each flag with its file's contents */
function flags() {
  const { icons, aliases, width } = readPackage("circle-flags", "icons");
  /** @type {(name: string) => string} */
  const flag = (name) => svg(width, (icons[name] ?? icons[aliases[name].parent]).body);
  /** @type {[string, string][]} */
  const found = [];
  for (const name of Object.keys({ ...icons, ...aliases })) {
    if (/^[a-z]{2}$/.test(name)) found.push([spelledFrom(name, FIRST_FLAG_LETTER), flag(name)]);
  }
  for (const nation of ["eng", "sct", "wls"]) {
    found.push([`🏴${spelledFrom(`gb${nation}`, FIRST_TAG_LETTER)}\u{e007f}`, flag(`gb-${nation}`)]);
  }
  return found;
}

/** @returns {[string, string][]} a file for every single emoji, which leaves the drawing to the device's own font */
function lettered() {
  const signs = Array.from({ length: 0x1fb00 - 0x80 }, (_, index) => String.fromCodePoint(0x80 + index));
  return signs
    .filter((sign) => /[\p{Emoji}\u{1fa70}-\u{1faff}]/u.test(sign))
    .map((sign) => [
      sign,
      svg(SIZE, `<text x="16" y="25" font-size="25" text-anchor="middle">${sign}</text>`),
    ]);
}

/** @returns {string} the packages name their authors and licence, but hold no copy of it */
function licenceNotice() {
  const credits = ["fluent-emoji-flat", "circle-flags"].map((name) => {
    const { name: title, author, license } = readPackage(name, "info");
    return `${title}: Copyright (c) ${author.name}. ${license.title} License, ${license.url}`;
  });
  const mit = readFileSync(join(ROOT, "LICENSE"), "utf8");
  return `${credits.join("\n")}\n\n${mit.slice(mit.indexOf("Permission is hereby granted"))}`;
}

/** @returns {Promise<void>} */
async function writeFiles() {
  const folder = join(ROOT, OUTPUT);
  const shapes = drawings();
  // Where two sources have the same emoji, the later one wins.
  const files = new Map(lettered());
  for (const [emoji, rows] of groups()) files.set(emoji, svg(SIZE, arranged(rows, shapes)));
  for (const [emoji, body] of shapes) files.set(emoji, svg(SIZE, body));
  for (const [emoji, file] of flags()) files.set(emoji, file);

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [emoji, file] of files) {
    const codes = Array.from(emoji, (sign) => sign.codePointAt(0)?.toString(16));
    writeFileSync(join(folder, `${codes.join("-")}.svg`), file);
  }
  writeFileSync(join(folder, "LICENSE.txt"), licenceNotice());
}

/** @returns {Promise<void>} */
export async function writeEmojiPictures() {
  await whenChanged(["lib/cli/setup/emoji-pictures.mjs", "package-lock.json"], OUTPUT, writeFiles);
}
