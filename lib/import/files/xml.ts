import { Parser } from "htmlparser2";
import { Unreadable } from "../unreadable";
import type { Zip } from "./zip";

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, which differs from one program to the next. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
  /** Elements to pass over, with all that they hold. */
  skip?: readonly string[];
}

/** Deeper nesting is refused, because no real document has it and it slows the parser down. */
const DEEPEST = 200;
/** The XML is decoded in chunks, so that its whole text is never in memory beside its bytes. */
const STEP_BYTES = 65_536;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

export function attribute(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes) if (key.endsWith(name) && localName(key) === name) return attributes[key];
  return undefined;
}

/** Walks a part of an office document without building a tree. Entities that it defines are not expanded. */
export async function walkXml(zip: Zip, part: string, visitor: XmlVisitor): Promise<void> {
  const bytes = await zip.read(part);
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  let depth = 0;
  let skippedAt = Infinity;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = localName(tag);
        if (++depth > DEEPEST) throw new Unreadable("damaged");
        if (depth < skippedAt && visitor.skip?.includes(name)) skippedAt = depth;
        if (depth < skippedAt) visitor.open?.(name, attributes);
      },
      ontext(text) {
        if (depth < skippedAt) visitor.text?.(text);
      },
      onclosetag(tag) {
        if (depth < skippedAt) visitor.close?.(localName(tag));
        if (depth-- === skippedAt) skippedAt = Infinity;
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder(encoding);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + STEP_BYTES), { stream: true }));
  }
  if (depth > 0) throw new Unreadable("damaged");
}
