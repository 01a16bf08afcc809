import { randomBytes, randomInt } from "node:crypto";

/**
 * The alphabet avoids look-alikes (0/O/Q/D, 1/I/L, 2/Z, 5/S, 6/G, 8/B, U/V), and has no vowels, so it spells no
 * words.
 */
const ALPHABET = "3479CFHJKMNPRTWX";

/** A code that a child can read from a card or the projector, and type. */
export function readableCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** A secret for a link, which no one types. */
export function linkToken(): string {
  return randomBytes(18).toString("base64url");
}

/**
 * Cyrillic letters that look like a code's characters are accepted, because a child's keyboard may be set to
 * Russian.
 */
const TWINS: Record<string, string> = { С: "C", Н: "H", К: "K", М: "M", Р: "P", Т: "T", Х: "X", З: "3" };

/** Normalises a typed code: letter case, spaces and dashes do not matter, and Arabic digits are accepted. */
export function typedCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/./gu, (letter) => TWINS[letter] ?? letter);
}
