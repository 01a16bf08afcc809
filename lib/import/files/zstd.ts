import { Decompress } from "fzstd";
import { Unreadable } from "../unreadable";
import { checkUnpackedSize } from "./zip";

const STEP_BYTES = 65_536;
const FRAME_MARK = 0xfd2fb528;
const REPEATED_BYTE = 1;
/**
 * The unpacker copies its whole window after each block, which a crafted file can make very slow. No real file
 * within the size limit makes it copy more than this.
 */
const MOST_MOVED_BYTES = 1e11;

/**
 * Checks the frame headers first, because the unpacker allocates the window that a frame asks for, up to 2 GB,
 * before it outputs anything that could be counted against the size limit.
 */
function checkWindows(packed: Uint8Array): void {
  let at = 0;
  const take = (length: number): number =>
    packed.subarray(at, (at += length)).reduceRight((value, byte) => value * 256 + byte, 0);
  let [reserved, moved] = [0, 0];
  while (at < packed.length) {
    if (take(4) !== FRAME_MARK) throw new Unreadable("damaged");
    const flags = take(1);
    const isOnePiece = (flags & 32) !== 0;
    const shape = isOnePiece ? 0 : take(1);
    take([0, 1, 2, 4][flags & 3] ?? 0);
    const size = take([Number(isOnePiece), 2, 4, 8][flags >> 6] ?? 0);
    const window = isOnePiece ? size : 2 ** (10 + (shape >> 3)) * (1 + (shape & 7) / 8);
    checkUnpackedSize((reserved += window));
    for (let isLast = false; !isLast;) {
      if (at >= packed.length || (moved += window) > MOST_MOVED_BYTES) throw new Unreadable("damaged");
      const block = take(3);
      isLast = (block & 1) === 1;
      at += ((block >> 1) & 3) === REPEATED_BYTE ? 1 : block >> 3;
    }
    // A frame may end with a four-byte checksum.
    at += flags & 4;
  }
}

export async function unzstd(packed: Uint8Array): Promise<Uint8Array> {
  checkWindows(packed);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    checkUnpackedSize((size += chunk.length));
    chunks.push(chunk.slice());
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
