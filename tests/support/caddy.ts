import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchFolder } from "./databases";
import { findProgram } from "./programs.mjs";

/** The proxy of `deploy/compose.yaml`, on loopback. It signs its own certificate, which no one is made to trust. */
export async function startCaddy(publicUrl: string, appUrl: string) {
  const program = findProgram(["caddy"]);
  if (!program) throw new Error("This needs Caddy on the PATH. Install it from Debian or conda-forge.");
  const folder = scratchFolder();
  const file = join(folder.path, "Caddyfile");
  const config = `{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
  }
  ${publicUrl} {
    tls internal
    reverse_proxy ${appUrl}
  }`;
  writeFileSync(file, config);
  const child = spawn(program, ["run", "--config", file], {
    env: { XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "close");
  const log: string[] = [];
  const ready = new Promise<void>((done) =>
    createInterface({ input: child.stderr }).on("line", (line) => {
      log.push(line);
      if (line.includes("certificate obtained successfully")) done();
    }),
  );
  if (await Promise.race([ready, exited])) throw new Error(`Caddy did not start:\n${log.join("\n")}`);
  return {
    async stop() {
      // A gentler signal would wait for the open streams.
      child.kill("SIGKILL");
      await exited;
      folder.remove();
    },
  };
}
