import { readdirSync, readFileSync } from "node:fs";

export const APP_FILES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.[jt]sx?$/.test(file))
  .map((file) => `app/${file.replaceAll("\\", "/")}`);

function pathOf(file: string) {
  return file.replace(/^app|\/\(\w+\)|\/\w+\.\w+$/g, "") || "/";
}

/** The join pages and the student's game page are route handlers, and are checked as pages. */
const isPage = (file: string) => /\/page\.\w+$|\(student\)\/(join|play)\/.*route\.tsx?$/.test(file);

/** As "GET /sets/[id]". */
export const PAGES = APP_FILES.filter(isPage).map((file) => `GET ${pathOf(file)}`);

export const HANDLERS = APP_FILES.filter((file) => /\/route\.\w+$/.test(file) && !isPage(file)).flatMap(
  (file) => {
    const exported = readFileSync(file, "utf8").match(/^export [^=(;]*/gm) ?? [];
    const methods = exported.join().match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g) ?? [
      "NO METHOD FOUND",
    ];
    return methods.map((method) => `${method} ${pathOf(file)}`);
  },
);
