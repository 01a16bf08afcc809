import { createInterface } from "node:readline/promises";
import { openBackup, type Backup } from "@/lib/db/backup/load";
import { restoreFolder, type Restored } from "@/lib/db/backup/restore";
import { listSnapshots } from "@/lib/db/backup/snapshots";
import { CliError, causeOf } from "./cli-error";
import { packageMigrations } from "./package";

export function localTime(at: Date): string {
  return new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeStyle: "short" }).format(at);
}

export function restoreAdvice(folder: string): string {
  const [newest] = listSnapshots(folder);
  const [offer, argument] = newest
    ? [`The newest snapshot is from ${localTime(newest.at)}. To go back to it`, "latest"]
    : ["There is no snapshot. If you have a backup", "FILE"];
  return [
    `${offer}, run this while the app is stopped. What is there now is kept.`,
    `  npx classroom-hat restore ${argument}`,
    "To begin again with no data, set HAT_DATA_DIR to another folder.",
  ].join("\n");
}

export class WillNotOpen extends CliError {
  readonly reason: string;

  constructor(
    readonly folder: string,
    cause: unknown,
  ) {
    const reason = `The database in ${folder} will not open: ${causeOf(cause)}.`;
    super(`${reason}\n${restoreAdvice(folder)}`);
    this.reason = reason;
  }
}

/** Skips snapshots that do not open, because whatever damaged the database may have damaged the newest one too. */
export async function newestWholeSnapshot(folder: string): Promise<Backup> {
  for (const { file } of listSnapshots(folder)) {
    try {
      return await openBackup(file, packageMigrations());
    } catch (error) {
      console.error(`Passing over ${file}: ${causeOf(error)}.`);
    }
  }
  throw new CliError(`There is no snapshot to restore in ${folder}.`);
}

export function reportRestored({ madeAt }: Backup, { kept, leftOut }: Restored): void {
  console.log(`Restored the data of ${localTime(madeAt)}.`);
  if (kept) console.log(`What it replaced is kept in ${kept}`);
  if (leftOut.length > 0)
    console.log(`Left out, as they are not Classroom Hat's tables: ${leftOut.join(", ")}`);
}

/**
 * Offers to restore a snapshot if someone is at the terminal. Otherwise, or if they refuse, it throws the failure.
 */
export async function offerRestore(failure: WillNotOpen): Promise<void> {
  const { folder, reason } = failure;
  if (!process.stdin.isTTY || listSnapshots(folder).length === 0) throw failure;
  const backup = await newestWholeSnapshot(folder).catch(() => Promise.reject(failure));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal
    .question(
      `${reason}\nThere is a snapshot from ${localTime(backup.madeAt)}. The damaged database would be kept.\nRestore the snapshot and start? Type yes or no: `,
    )
    .catch(() => "no");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw failure;
  reportRestored(backup, await restoreFolder(folder, backup, packageMigrations()));
}
