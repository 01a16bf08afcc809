import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** A proxy on loopback that counts the bytes which Postgres sends, as a host bills them. */
export async function startMeter(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const server = createServer({ noDelay: true }, (app) => {
    const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    database.on("data", ({ length }) => (meter.bytes += length));
    pipeline(app, database, app, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` }).href;
  const meter = { url, bytes: 0, stop: () => void server.close() };
  return meter;
}
