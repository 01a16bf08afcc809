import { once } from "node:events";
import { createReadStream, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { extname } from "node:path";
import { pipeline } from "node:stream";

const TYPES = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Stands in for Vercel's network: it serves the static files, and hands each page or route to its function. */
export async function startRouter(
  files: Record<string, string>,
  functions: { paths: string[]; port: number }[],
) {
  const { staticRoutes, dynamicRoutes } = JSON.parse(readFileSync(".next/routes-manifest.json", "utf8"));
  const server = createServer((incoming, outgoing) => {
    const { pathname, searchParams } = new URL(incoming.url!, "http://router");
    const file = files[decodeURIComponent(pathname)];
    if (file) {
      outgoing.setHeader("content-type", TYPES[extname(pathname)] ?? "application/octet-stream");
      return void createReadStream(file).pipe(outgoing);
    }
    const route = [...staticRoutes, ...dynamicRoutes].find(({ regex }) => new RegExp(regex).test(pathname));
    const target = route && functions.find(({ paths }) => paths.includes(route.page.slice(1) || "index"));
    if (!target) return void outgoing.writeHead(404).end();
    for (const [key, value] of Object.entries(new RegExp(route.namedRegex).exec(pathname)?.groups ?? {}))
      searchParams.set(route.routeKeys[key], value);
    const upstream = request({
      host: "127.0.0.1",
      port: target.port,
      method: incoming.method,
      path: `${pathname}?${searchParams}`,
      headers: { ...incoming.headers, "x-matched-path": route.page, "x-forwarded-for": "127.0.0.1" },
      agent: false,
    });
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream).on("response", (response) => {
      pipeline(response, outgoing.writeHead(response.statusCode!, response.headers), () => {});
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
