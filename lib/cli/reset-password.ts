import { db } from "@/lib/db/client";
import { CliError, explaining, onlyArgument } from "./cli-error";
import { errandInFolder } from "./data-folder";
import { claimDatabase } from "./database";
import { resetPassword } from "./errands";
import { loadSettings, type Settings } from "./settings";

const USAGE = "reset-password EMAIL";

async function reset(email: string, settings: Settings): Promise<string> {
  if (!settings.databaseUrl) return errandInFolder(settings.dataDir, { task: "reset-password", email });
  // Reached, but not migrated: this may be a newer version than the one that is serving.
  await claimDatabase(settings);
  return resetPassword(email).finally(() => db().$disconnect());
}

export async function run(args: string[]): Promise<void> {
  const email = onlyArgument(args, USAGE);
  if (!email) throw new CliError(`Name the teacher's e-mail address.\nUsage: classroom-hat ${USAGE}`);
  const settings = loadSettings();
  const password = await explaining("No password was changed", () => reset(email, settings));
  console.error(`${email} is signed out everywhere, and can change this new password in Settings:`);
  console.log(password);
}
