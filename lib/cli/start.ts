import { createServer, type RequestListener } from "node:http";
import { setFlagsFromString } from "node:v8";
import { stampPeer } from "@/lib/auth/address";
import { addressesOf, type Addresses } from "@/lib/network-addresses";
import { CliError } from "./cli-error";
import { claimDatabase } from "./database";
import { listen } from "./listen";
import { loadFirstPage, startNext } from "./next-app";
import { setupSteps } from "./package";
import { loadSettings, type Settings } from "./settings";
import { watchGateway } from "./watch-gateway";

/** Node closes an idle connection after five seconds, so a phone would open a new one for nearly every answer. */
const KEEP_ALIVE_MS = 65_000;
/**
 * Left alone, V8 lets the heap grow to four times what is in use, and a large import fills it all with garbage. A
 * tighter heap is collected more often, which holds up a busy school's taps. The embedded database needs one all the
 * same, because it shares this process's memory.
 */
const HEAP_FLAGS = {
  postgres: ["--heap-growing-percent=80"],
  embedded: ["--heap-growing-percent=30", "--optimize-for-size"],
};

/**
 * Answers requests until the app is ready. The port is opened before the build, so that a busy one is reported at
 * once.
 */
const starting: RequestListener = (_request, response) => {
  response.writeHead(503, { "Content-Type": "text/plain", "Retry-After": "2", Refresh: "2" });
  response.end("Classroom Hat is starting.\n");
};

export async function run(args: string[]): Promise<void> {
  const unknown = args.find((arg) => arg !== "--dev");
  if (unknown)
    throw new CliError(`"start" takes no "${unknown}". Run classroom-hat --help for the settings.`);
  const dev = args.includes("--dev");
  const settings = loadSettings();
  const heapFlags = settings.databaseUrl ? HEAP_FLAGS.postgres : HEAP_FLAGS.embedded;
  if (!dev) for (const flag of heapFlags) setFlagsFromString(flag);

  let handle = starting;
  const server = createServer((request, response) => handle(stampPeer(request), response));
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const port = await listen(server, settings);
  watchGateway(settings.host);
  const database = await claimDatabase(settings);

  const steps = await setupSteps();
  if (dev && !steps) throw new CliError("--dev works only in a checkout of the source.");
  await steps?.orExit(dev ? steps.prepareDevelopment : steps.buildWebApp);
  await database.open();

  let isStopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      server.close();
      server.closeAllConnections();
      void database.close().finally(() => process.exit(0));
    });
  }

  const { local, network } = addressesOf(settings.host, port);
  const hosts = [local, ...network].map((url) => new URL(url).hostname);
  process.env.HAT_DEV_HOSTS = ["127.0.0.1", ...hosts].join();
  handle = await startNext(server, port, dev);
  if (!dev) await loadFirstPage(local);

  database.keepSafe?.();
  announce(settings, { local, network }, database.name);
}

function announce({ host, publicUrl }: Settings, { local, network }: Addresses, data: string): void {
  const noNetwork = host ? `none, because HOST is ${host}` : "none, because this computer is on no network";
  console.log(
    [
      "",
      "Classroom Hat is ready.",
      `  On this computer:     ${local}`,
      `  On the same network:  ${network.join("  or  ") || noNetwork}`,
      ...(publicUrl ? [`  From anywhere:        ${publicUrl}`] : []),
      `  Data:                 ${data}`,
      "Press Ctrl+C to stop.",
    ].join("\n"),
  );
}
