import { CliError } from "./cli-error";
import { claimDatabase } from "./database";
import { loadSettings } from "./settings";

export async function run(args: string[]): Promise<void> {
  if (args.length > 0) throw new CliError(`"migrate" takes no "${args[0]}".`);
  const database = await claimDatabase(loadSettings());
  await database.open();
  await database.close();
  console.log(`The database is up to date: ${database.name}`);
}
