// Storage can be switched off or full. The game then goes on, and a reload needs the network.

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeText(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The game goes on without it.
  }
}

export function readStored<T>(key: string): T | null {
  try {
    return JSON.parse(readText(key) ?? "null") as T | null;
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: object | null): void {
  writeText(key, value && JSON.stringify(value));
}

/** Lists the stored keys that begin with `prefix`, with the prefix cut off. */
export function namesAfter(prefix: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "");
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
