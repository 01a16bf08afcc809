// This build unpacks in plain JavaScript where the browser cannot, so it needs no second file.
import { BlobReader, ZipReader, type FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { LIMITS } from "@/lib/limits";
import { Unreadable } from "../unreadable";

export interface Zip {
  names: string[];
  has(name: string): boolean;
  read(name: string): Promise<Uint8Array>;
}

export function checkUnpackedSize(size: number): void {
  if (size > LIMITS.unpackedBytes)
    throw new Unreadable("unpacksTooLarge", { limit: LIMITS.unpackedBytes / 1e6 });
}

/** Reads only the directory and the entries asked for, so that a deck's 300 MB of sound never reach memory. */
export async function openZip(file: Blob): Promise<Zip> {
  const reader = new ZipReader(new BlobReader(file), {
    // The importer runs in a worker already.
    useWebWorkers: false,
    // Without the checksum, a damaged entry often unpacks into wrong text with no error.
    checkCrc32: true,
    // Nothing is written to disk, so an odd name or bytes after the end can do no harm.
    strictness: "tolerant",
  });
  const entries = new Map<string, FileEntry>();
  for (const entry of await reader.getEntries()) {
    if (!entry.directory) entries.set(entry.filename.replaceAll("\\", "/"), entry);
  }
  if (entries.size === 0) throw new Unreadable("damaged");
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    has: (name) => entries.has(name),
    async read(name) {
      const entry = entries.get(name);
      if (!entry) throw new Unreadable("damaged");
      if (entry.encrypted) throw new Unreadable("password");
      // The stated size can be trusted, because zip.js stops at an entry that unpacks to more.
      checkUnpackedSize((unpacked += entry.uncompressedSize));
      return new Uint8Array(await entry.arrayBuffer());
    },
  };
}
