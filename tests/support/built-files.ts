import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** By the part of an address that names each. */
const FOLDERS = { static: ".next/static", phone: "public/phone" };

/** The scripts and style sheets that these pages name, and all that those may load later. By path. */
export function builtFilesOf(pages: string[]) {
  const all = Object.entries(FOLDERS).flatMap(([name, folder]) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(js|css)$/.test(path))
      .map((path) => ({
        path: `${name}/${path.replaceAll("\\", "/")}`,
        code: readFileSync(join(folder, path), "utf8"),
      })),
  );
  const found = new Map<string, string>();
  // Old browsers that know no modules get Next's `polyfills` chunk. It names every feature that it supplies.
  const texts = pages.map((html) => html.replace(/<script[^>]* noModule[^>]*>/gi, ""));
  for (const text of texts) {
    // webpack loads a chunk with `.e(NUMBER)`, and each chunk begins with its own numbers.
    const numbers = [...text.matchAll(/\.e\((\d[\de]*)\)/g)].map(([, number]) => Number(number));
    for (const { path, code } of all) {
      const own =
        code
          .slice(0, 200)
          .match(/\.push\(\[\[([\de,]+)\]/)?.[1]
          ?.split(",") ?? [];
      const isNamed = [path, encodeURI(path)].some((it) => text.includes(it));
      if (found.has(path) || !(isNamed || own.some((it) => numbers.includes(Number(it))))) continue;
      found.set(path, code);
      texts.push(code);
    }
  }
  return found;
}
