import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { scratchFolder } from "../../support/databases";
import { freePort } from "../../support/free-port.mjs";
import { unprivilegedUser } from "../../support/postgres-server.mjs";
import { findProgram } from "../../support/programs.mjs";
import { connectTo } from "../../support/scratch-database";

export const PGBOUNCER = findProgram(["pgbouncer"], ["/usr/sbin"]);

/** In transaction mode, with fewer connections than one instance opens, and no session state left after each. */
export async function startPgBouncer(directUrl: string) {
  const { hostname, port, pathname, username, password } = new URL(directUrl);
  const [folder, listenPort] = [scratchFolder(), await freePort()];
  const login = `user=${username}${password && ` password=${decodeURIComponent(password)}`}`;
  const lines = [
    "[databases]",
    `hat = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${listenPort}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 4",
    "server_round_robin = 1",
    "server_reset_query = DISCARD ALL",
    "server_reset_query_always = 1",
  ];
  const file = join(folder.path, "pgbouncer.ini");
  writeFileSync(file, `${lines.join("\n")}\n`);
  chmodSync(folder.path, 0o755);
  const child = spawn(PGBOUNCER!, [file], { ...unprivilegedUser(), stdio: "ignore" });
  const exited = once(child, "close");
  const url = `postgresql://hat@127.0.0.1:${listenPort}/hat`;
  await expect(async () => (await connectTo(url)).close()).toPass({ timeout: 60_000 });
  return {
    url,
    async stop() {
      child.kill("SIGKILL");
      await exited;
      folder.remove();
    },
  };
}
