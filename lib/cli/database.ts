import type { ClaimedDatabase } from "./claimed-database";
import type { Settings } from "./settings";

/** Quick, so that a mistake is reported before a long build rather than after it. */
export async function claimDatabase({ databaseUrl, directUrl, dataDir }: Settings): Promise<ClaimedDatabase> {
  return databaseUrl
    ? (await import("./postgres")).claimServer(databaseUrl, directUrl)
    : (await import("./data-folder")).claimFolder(dataDir);
}
