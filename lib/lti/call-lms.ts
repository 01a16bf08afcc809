import { lookup } from "node:dns";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { LookupFunction } from "node:net";
import type { z } from "zod";
import { isProblem } from "@/lib/problem";
import { isAllowedAddress, isNamedHost, isPublicIp } from "./allowed-address";
import { troubleProblem } from "./trouble";

const TIMEOUT_MS = 8_000;
/** Moodle sends a whole roster as one page, at about 400 bytes a member. */
const MOST_BYTES = 2_000_000;
const BUSY = [408, 429];

export interface Call {
  headers?: Record<string, string>;
  /** With a body the call is a POST. */
  body?: string;
  /** In place of the usual time limit. */
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  text: string;
  /** The `Link` header. */
  links: string;
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) return done(error, []);
    const [first] = found;
    if (!first || !found.every(({ address }) => isPublicIp(address)))
      return done(troubleProblem("blocked"), []);
    return options.all ? done(null, found) : done(null, first.address, first.family);
  });
};

/** Node's `fetch` cannot be given a look-up of one's own. This also follows no redirect. */
function send(url: URL, { headers, body, signal }: Call): Promise<IncomingMessage> {
  const options = {
    method: body === undefined ? "GET" : "POST",
    // Canvas refuses a request that names no program.
    headers: { "User-Agent": "Classroom-Hat", Accept: "application/json", ...headers },
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    // A pooled connection may have been opened by other code, with no check.
    agent: false,
    ...(!isNamedHost(url) && { lookup: publicLookup }),
  };
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body));
}

async function textOf(response: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw troubleProblem("unreadable");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString("utf8");
}

/** The only way in which the server calls an LMS. It throws a `Trouble`'s problem if there is no whole reply. */
export async function callLms(address: string, call: Call = {}): Promise<Reply> {
  if (!isAllowedAddress(address)) throw troubleProblem("blocked");
  try {
    const response = await send(new URL(address), call);
    const links = [response.headers.link ?? []].flat().join(",");
    return { status: response.statusCode ?? 0, links, text: await textOf(response) };
  } catch (error) {
    throw isProblem(error) ? error : troubleProblem("away");
  }
}

export function checkSuccess({ status }: Reply): void {
  if (status >= 300) throw troubleProblem(status >= 500 || BUSY.includes(status) ? "away" : "refused");
}

export function jsonOf<Value>(reply: Reply, schema: z.ZodType<Value>): Value {
  checkSuccess(reply);
  try {
    return schema.parse(JSON.parse(reply.text));
  } catch {
    throw troubleProblem("unreadable");
  }
}
