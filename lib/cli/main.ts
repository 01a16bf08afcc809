import { Fault } from "@/lib/log";
import { CliError } from "./cli-error";
import { packageVersion } from "./package";

const USAGE = `Usage: classroom-hat [command]

  start                 Serve the app (the default)
  backup [FILE|FOLDER]  Write all data to one file. The app may be running
  restore FILE|latest   Put a backup, or the newest snapshot, in place of the data, which is kept
  restore               List the snapshots
  reset-password EMAIL  Give a teacher a new password, and print it. The app may be running
  add-teacher EMAIL     Make an account, even if sign-up is closed, and print its password
  migrate               Bring the database up to date, and stop
  read FILE             Print the words that an import would find in a file, as JSON
      --language de --translation-language en                     the list's languages
      --fill                                                      add pictures, clues and related words
      --roster                                                    read students' names instead
      --encoding NAME  --separator TEXT  --sheet NAME|NUMBER|all  in place of a guess

Settings come from the environment, or from a file named .env in this folder:

  PORT           The port to listen on (3000)
  HOST           The address to listen on (all of them)
  HAT_DATA_DIR   The folder of the embedded database (in your user data folder)
  DATABASE_URL   A Postgres server to use instead
  PUBLIC_URL     The address to put in links`;

// Loaded on demand, so that no command waits for another's libraries.
const COMMANDS: Record<string, () => Promise<{ run: (args: string[]) => Promise<void> }>> = {
  start: () => import("./start"),
  read: () => import("./read"),
  migrate: () => import("./migrate"),
  backup: () => import("./backup"),
  restore: () => import("./restore"),
  "reset-password": async () => (await import("./give-password")).command("reset-password"),
  "add-teacher": async () => (await import("./give-password")).command("add-teacher"),
};

async function main([name = "start", ...args]: string[]): Promise<void> {
  if ([name, ...args].some((arg) => arg === "--help" || arg === "-h") || name === "help") {
    return console.log(USAGE);
  }
  if (name === "--version") return console.log(packageVersion());
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!load) throw new CliError(`There is no command "${name}". Run classroom-hat --help for the list.`);
  await (await load()).run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof CliError || error instanceof Fault ? error.message : error);
  process.exit(1);
}
