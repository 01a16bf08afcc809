const SIGNATURES: Record<string, RegExp> = {
  "image/png": /^89504e470d0a1a0a0000000d49484452/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250565038/,
};

/**
 * Tells the media type from the first bytes, because a file name or header can lie. SVG is refused: it can hold a
 * script.
 */
export function rasterType(bytes: Uint8Array): string | undefined {
  const start = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
