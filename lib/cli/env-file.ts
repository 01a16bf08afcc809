import { parseEnv } from "node:util";

/** Windows PowerShell writes UTF-16, and Notepad may put a byte order mark before the first name. */
export function parseEnvFile(bytes: Uint8Array): Record<string, string | undefined> {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return { ...parseEnv(new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes)) };
}

/**
 * Next reads `.env` again, and overwrites each value that holds a `$` with what a shell would make of it, even
 * one that came from the environment. It has no setting to stop that, so those values are made read-only.
 */
export function protectDollarValues(): void {
  const names = new Set<string | symbol>(
    Object.keys(process.env).filter((name) => process.env[name]?.includes("$")),
  );
  if (names.size === 0) return;
  process.env = new Proxy(process.env, {
    set: (env, name, value) => names.has(name) || Reflect.set(env, name, value),
  });
}
