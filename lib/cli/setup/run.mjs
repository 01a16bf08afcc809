import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export class SetupError extends Error {}

/**
 * Runs one slow step and shows that it is alive. Its own output is shown only if it fails. Progress goes
 * to standard error, which leaves standard output to a command's result.
 *
 * @param {string} title
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, shell?: boolean }} options
 * @returns {Promise<void>}
 */
export async function run(title, command, args, { env = {}, shell = false }) {
  const started = Date.now();
  process.stderr.write(`${title} .`);
  const dots = setInterval(() => process.stderr.write("."), 2000);
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    shell,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const code = await new Promise((resolve) => {
    child.on("error", (error) => resolve((output += error.message)));
    child.on("close", resolve);
  });
  clearInterval(dots);
  if (code !== 0) throw new SetupError(`\n${output}\n${title} failed, for the reason above.`);
  process.stderr.write(` done in ${Math.round((Date.now() - started) / 1000)} s\n`);
}

/**
 * @param {string} title
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<void>}
 */
export function runNode(title, args, env = {}) {
  return run(title, process.execPath, args, { env });
}
