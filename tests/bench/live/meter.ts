import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** Postgres's message "ready for a query, and in no transaction", with which each transaction ends. */
const READY = "Z\0\0\0\x05I";

/** A proxy on loopback that counts the bytes which Postgres sends, as a host bills them, and the transactions. */
export async function startMeter(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const server = createServer({ noDelay: true }, (app) => {
    const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    database.on("data", (chunk) => {
      meter.bytes += chunk.length;
      meter.transactions += chunk.toString("latin1").split(READY).length - 1;
    });
    pipeline(app, database, app, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` }).href;
  const meter = { url, bytes: 0, transactions: 0, stop: () => void server.close() };
  return meter;
}
