import { db } from "@/lib/db/client";
import { CliError, explaining, onlyArgument } from "./cli-error";
import { errandInFolder } from "./data-folder";
import { claimDatabase } from "./database";
import { givePassword, type AccountErrand } from "./errands";
import { loadSettings, type Settings } from "./settings";

const OUTCOMES = {
  "reset-password": {
    failed: "No password was changed",
    done: "is signed out everywhere",
    note: "A reset ends substitutes' links and remotes, and disconnects sign-in providers, which Settings can connect again.",
  },
  "add-teacher": { failed: "No account was made", done: "has an account", note: "" },
};

async function give(errand: AccountErrand, settings: Settings): Promise<string> {
  if (!settings.databaseUrl) return errandInFolder(settings.dataDir, errand);
  // The database is not migrated, because this command may be a newer version than the app that is serving.
  await claimDatabase(settings);
  return givePassword(errand).finally(() => db().$disconnect());
}

export function command(task: AccountErrand["task"]): { run: (args: string[]) => Promise<void> } {
  const usage = `${task} EMAIL`;
  const { failed, done, note } = OUTCOMES[task];
  return {
    async run(args) {
      const email = onlyArgument(args, usage);
      if (!email) throw new CliError(`Name the teacher's e-mail address.\nUsage: classroom-hat ${usage}`);
      const settings = loadSettings();
      const password = await explaining(failed, () => give({ task, email }, settings));
      if (note) console.error(note);
      console.error(`${email} ${done}, and can change this new password in Settings:`);
      console.log(password);
    },
  };
}
