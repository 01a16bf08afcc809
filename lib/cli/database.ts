import type { ClaimedDatabase } from "./claimed-database";
import type { Settings } from "./settings";

/** This step is quick and comes before the build, so that a wrong setting is reported without a long wait. */
export async function claimDatabase({ databaseUrl, directUrl, dataDir }: Settings): Promise<ClaimedDatabase> {
  return databaseUrl
    ? (await import("./postgres")).claimServer(databaseUrl, directUrl)
    : (await import("./data-folder")).claimFolder(dataDir);
}
