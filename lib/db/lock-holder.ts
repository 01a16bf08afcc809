import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, request, type IncomingMessage, type Server } from "node:http";
import { text } from "node:stream/consumers";

export const LOOPBACK = "127.0.0.1";

/** The message of an error that it throws reaches the process that asked. */
export type Answerer = (question: string) => Promise<string>;

function digest(key: string): Buffer {
  return createHash("sha256").update(key).digest();
}

/** The loopback server of the process that holds a data folder. */
export function holderServer(key: string, answerer: () => Answerer | undefined): Server {
  async function answer(incoming: IncomingMessage): Promise<string> {
    if (!timingSafeEqual(digest(incoming.headers.authorization ?? ""), digest(key)))
      throw new Error("wrong key");
    const current = answerer();
    if (!current)
      throw new Error("another Classroom Hat is starting or busy in the data folder, so try again soon");
    return current(await text(incoming));
  }
  return createServer((incoming, response) => {
    answer(incoming).then(
      (result) => response.end(result),
      (error: unknown) => response.writeHead(500).end(error instanceof Error ? error.message : String(error)),
    );
  });
}

export async function askHolder(port: number, key: string, question: string): Promise<string> {
  const outgoing = request({
    host: LOOPBACK,
    port,
    method: "POST",
    headers: { authorization: key },
    agent: false,
  });
  const [response] = (await once(outgoing.end(question), "response")) as [IncomingMessage];
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(answer);
  return answer;
}
