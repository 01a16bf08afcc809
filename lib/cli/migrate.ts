import { CliError } from "./cli-error";
import { claimDatabase } from "./database";
import { loadSettings } from "./settings";

export async function run(args: string[]): Promise<void> {
  if (args.length > 0) throw new CliError(`"migrate" takes no "${args[0]}".`);
  const settings = loadSettings();
  // A deployment that "migrates" a folder on its build machine would go live with no tables.
  if (!settings.databaseUrl && (process.env.VERCEL || process.env.NETLIFY)) {
    throw new CliError("Set DATABASE_URL: a serverless host has no disk for the embedded database.");
  }
  const database = await claimDatabase(settings);
  await database.open();
  await database.close();
  console.log(`The database is up to date: ${database.name}`);
}
