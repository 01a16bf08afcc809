import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { CommandAnswer } from "../../lib/engine/protocol/batches";

const STREAM_LIFE_MS = [2000, 3000, 4000];
const LOSES_EVERY = 7;

/** A round-robin proxy on loopback, as in front of a serverless host, which notes what passes through it. */
export async function startBalancer(ports: number[]) {
  const seen = {
    requests: [] as { method: string; path: string }[],
    /** Each answer that a command got, whether or not it reached the device. */
    answers: [] as (CommandAnswer & { tableId: string; port: number })[],
    cutStreams: 0,
    lostAnswers: 0,
  };
  /** While it is rough, streams are cut every few seconds and some answers to commands are lost. */
  const weather = { isRough: false };
  let [streams, batches] = [0, 0];

  const server = createServer((incoming, outgoing) => {
    const { method = "GET", url: path = "/" } = incoming;
    const port = ports[seen.requests.push({ method, path }) % ports.length]!;
    const headers = {
      ...incoming.headers,
      "x-forwarded-for": "127.0.0.1",
      "accept-encoding": "identity",
      connection: "close",
    };
    const fail = () =>
      outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end("Bad gateway");
    const upstream = request({ host: "127.0.0.1", port, method, path, headers, agent: false }).on(
      "error",
      fail,
    );
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream).on("response", async (response) => {
      const { connection, ...passed } = response.headers;
      const [, tableId] = /tables\/([^/]+)\/commands/.exec(path) ?? [];
      if (tableId && response.statusCode === 200) {
        const body = await buffer(response).catch(() => undefined);
        if (!body) return fail();
        seen.answers.push(...JSON.parse(body.toString()).answers.map((it) => ({ ...it, tableId, port })));
        if (!weather.isRough || ++batches % LOSES_EVERY > 0) return outgoing.writeHead(200, passed).end(body);
        seen.lostAnswers += 1;
        return fail();
      }
      pipeline(response, outgoing.writeHead(response.statusCode!, passed), () => {});
      if (!passed["content-type"]?.startsWith("text/event-stream")) return;
      const cutting = setInterval(
        () => {
          if (!weather.isRough) return;
          seen.cutStreams += 1;
          outgoing.destroy();
        },
        STREAM_LIFE_MS[streams++ % STREAM_LIFE_MS.length],
      );
      response.on("close", () => clearInterval(cutting));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port as number,
    seen,
    weather,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
