import { readFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import { join } from "node:path";
import { protectDollarValues } from "./env-file";
import { PACKAGE_ROOT } from "./package";
import { withStaticFiles } from "./static-files";

const FIRST_PAGE_MS = 5000;

/**
 * Reading next.config.ts takes Next's compiler, which is slow to load and which an installed package may lack.
 * The build holds the config compiled, and Next's own standalone server hands it over by this same variable.
 */
function useCompiledConfig(): void {
  const file = join(PACKAGE_ROOT, ".next", "required-server-files.json");
  const { config } = JSON.parse(readFileSync(file, "utf8")) as { config: object };
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
}

/** Next reports its progress with `console.log`, which tells a teacher nothing. Warnings and errors still show. */
async function withoutProgress(work: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = () => {};
  await work().finally(() => (console.log = log));
}

/** Starts Next inside this process, and returns what answers its requests. */
export async function startNext(server: Server, port: number, dev: boolean): Promise<RequestListener> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  if (!dev) useCompiledConfig();
  protectDollarValues();
  process.chdir(PACKAGE_ROOT);
  const { default: next } = await import("next");
  const app = next({ dev, dir: PACKAGE_ROOT, port, httpServer: server, webpack: true });
  await (dev ? app.prepare() : withoutProgress(() => app.prepare()));
  const handle = app.getRequestHandler();
  const listener: RequestListener = (request, response) => void handle(request, response);
  return dev ? listener : withStaticFiles(listener);
}

/** Next loads its renderer for the first page that is asked for, which would hold up any game then in play. */
export async function loadFirstPage(ownAddress: string): Promise<void> {
  await fetch(`${ownAddress}/sign-in`, { signal: AbortSignal.timeout(FIRST_PAGE_MS) })
    .then((page) => page.arrayBuffer())
    // The app works without it, for example where a firewall keeps this computer from its own address.
    .catch(() => undefined);
}
