// Packs the finished build as Vercel would: `node vercel-builder.mjs FOLDER`, where FOLDER has the builder installed.
// Each function is written to a folder of its own there, and `output.json` says which serves what.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const folder = process.argv[2];
const installed = createRequire(join(folder, "package.json"));
const { download } = installed("@vercel/build-utils");
const { functions: settings } = JSON.parse(readFileSync("vercel.json", "utf8"));

const { output } = await installed("@vercel/next").build({
  files: {},
  entrypoint: "package.json",
  workPath: process.cwd(),
  repoRootPath: process.cwd(),
  meta: { skipDownload: true },
  config: { zeroConfig: true, installCommand: "", buildCommand: "node --version", functions: settings },
});

const entries = Object.entries(output).map(([path, it]) => [path, it.lambda ?? it]);
const functions = [];
for (const lambda of new Set(entries.map(([, it]) => it).filter(({ type }) => type === "Lambda"))) {
  const cwd = join(folder, `function-${functions.length}`);
  const files = Object.values(await download(lambda.files, cwd));
  functions.push({
    cwd,
    handler: lambda.handler,
    paths: entries.flatMap(([path, it]) => (it === lambda ? path : [])),
    bytes: files.reduce((sum, { fsPath }) => sum + statSync(fsPath).size, 0),
    supportsCancellation: Boolean(lambda.supportsCancellation),
  });
}
const files = Object.fromEntries(
  entries.filter(([, it]) => it.type === "FileFsRef").map(([path, it]) => [`/${path}`, it.fsPath]),
);
writeFileSync(join(folder, "output.json"), JSON.stringify({ functions, files }));
