import { Inflate } from "fflate";
import { LIMITS } from "@/lib/limits";
import { Unreadable } from "../unreadable";

const END_MARK = 0x06054b50;
const END_MARK_64 = 0x06064b50;
const ENTRY_MARK = 0x02014b50;
const LONGEST_END = 65_535 + 200;
const SEE_ZIP64 = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate grows at most a thousandfold, so a step of this size cannot go far past the limit. */
const STEP_BYTES = 16_384;

interface ZipEntry {
  isEncrypted: boolean;
  method: number;
  packedSize: number;
  size: number;
  offset: number;
  checksum: number;
}

export interface Zip {
  names: string[];
  has(name: string): boolean;
  read(name: string): Promise<Uint8Array>;
}

async function viewOf(file: Blob, from: number, length: number): Promise<DataView> {
  return new DataView(await file.slice(from, from + length).arrayBuffer());
}

function findLast(view: DataView, mark: number): number {
  let at = view.byteLength - 22;
  while (at >= 0 && view.getUint32(at, true) !== mark) at--;
  return at;
}

async function directoryOf(file: Blob): Promise<DataView> {
  const tail = await viewOf(file, Math.max(0, file.size - LONGEST_END), LONGEST_END);
  const end = findLast(tail, END_MARK);
  if (end < 0) throw new Unreadable("damaged");
  const [size, offset] = [tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (offset !== SEE_ZIP64 && size !== SEE_ZIP64) return viewOf(file, offset, size);
  const long = (at: number): number => Number(tail.getBigUint64(findLast(tail, END_MARK_64) + at, true));
  return viewOf(file, long(48), long(40));
}

function entriesOf(view: DataView): Map<string, ZipEntry> {
  const entries = new Map<string, ZipEntry>();
  const decoder = new TextDecoder();
  const short = (at: number): number => view.getUint16(at, true);
  for (let at = 0; at + 46 <= view.byteLength && view.getUint32(at, true) === ENTRY_MARK;) {
    const extras = at + 46 + short(at + 28);
    const extrasEnd = extras + short(at + 30);
    let zip64 = extras;
    while (zip64 + 4 <= extrasEnd && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42].map((field) => {
      const value = view.getUint32(at + field, true);
      return value === SEE_ZIP64 ? Number(view.getBigUint64((zip64 += 8) - 4, true)) : value;
    });
    const name = decoder.decode(new Uint8Array(view.buffer, at + 46, short(at + 28))).replaceAll("\\", "/");
    entries.set(name, {
      isEncrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      checksum: view.getInt32(at + 16, true),
      size,
      packedSize,
      offset,
    });
    at = extrasEnd + short(at + 32);
  }
  if (entries.size === 0) throw new Unreadable("damaged");
  return entries;
}

export function checkUnpackedSize(size: number): void {
  if (size > LIMITS.unpackedBytes)
    throw new Unreadable("unpacksTooLarge", { limit: LIMITS.unpackedBytes / 1e6 });
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** A damaged entry often still unpacks, into other letters. */
function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > size) throw new Unreadable("damaged");
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return bytes.subarray(0, length);
}

/**
 * Reads only the directory and the entries asked for, so that a deck's 300 MB of sound never reach memory,
 * as they would with fflate's own unzip.
 */
export async function openZip(file: Blob): Promise<Zip> {
  const entries = entriesOf(await directoryOf(file));
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    has: (name) => entries.has(name),
    async read(name) {
      const entry = entries.get(name);
      if (entry?.isEncrypted) throw new Unreadable("password");
      if (!entry || ![STORED, DEFLATED].includes(entry.method)) throw new Unreadable("damaged");
      checkUnpackedSize((unpacked += entry.size));
      const header = await viewOf(file, entry.offset, 30);
      const start = entry.offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
      const packed = new Uint8Array((await viewOf(file, start, entry.packedSize)).buffer);
      const bytes = entry.method === STORED ? packed : inflate(packed, entry.size);
      if (bytes.length !== entry.size || crc32(bytes) !== entry.checksum) throw new Unreadable("damaged");
      return bytes;
    },
  };
}
