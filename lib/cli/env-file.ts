/** A name, and then either a value that is wholly in quotes or the rest of the line. */
const SETTING =
  /^[ \t]*(?:export[ \t]+)?(?<name>[\w.-]+)[ \t]*=(?:[ \t]*(?<quote>["'`])(?<quoted>.*?)\k<quote>[ \t]*(?:#.*)?|(?<bare>.*))$/gm;
const COMMENT = /[ \t]#.*/;

/** Windows PowerShell writes UTF-16, and Notepad may put a byte order mark before the first name. */
export function decodeEnvFile(bytes: Uint8Array): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * Takes each value as it is written. Node's own parser would cut a password at its first `#`, turn the `\n` of
 * "D:\new" into a line break, and drop the address from `"Hat" <hat@school.example>`.
 */
export function parseEnvFile(bytes: Uint8Array): Record<string, string> {
  const settings = [...decodeEnvFile(bytes).matchAll(SETTING)].map(({ groups = {} }) => [
    groups.name,
    groups.quoted ?? groups.bare?.replace(COMMENT, "").trim(),
  ]);
  return Object.fromEntries(settings) as Record<string, string>;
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
