import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readMigrations, type Migration } from "@/lib/db/migrate";
import type * as Steps from "./setup/steps.mjs";

/** The checkout or the installed package. This code runs from its `dist` folder. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

export function packageVersion(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as { version: string })
    .version;
}

export function packageMigrations(): Migration[] {
  return readMigrations(join(PACKAGE_ROOT, "prisma", "migrations"));
}

/** The steps that build a checkout. An installed package is built already and has none. */
export async function setupSteps(): Promise<typeof Steps | undefined> {
  const file = join(PACKAGE_ROOT, "lib", "cli", "setup", "steps.mjs");
  return existsSync(file) ? ((await import(pathToFileURL(file).href)) as typeof Steps) : undefined;
}
