// Serves one function that Vercel's builder made: `node vercel-function.mjs HANDLER PORT`.
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";

// Vercel's runtime provides this, and Next's `after` needs it.
globalThis[Symbol.for("@vercel/request-context")] = { get: () => ({ waitUntil() {} }) };

const [handler, port] = process.argv.slice(2);
const { default: serve } = await import(pathToFileURL(handler).href);
createServer(serve).listen(Number(port), "127.0.0.1", () => console.log("Press Ctrl+C to stop."));
