import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { OutgoingHttpHeaders, RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { PACKAGE_ROOT } from "./package";

/** By address. Their files never change while the app runs. */
const FOLDERS = {
  "/_next/static/": join(".next", "static"),
  "/emoji/": join("public", "emoji"),
  "/phone/": join("public", "phone"),
};

const TYPES: Partial<Record<string, string>> = {
  ".js": "application/javascript; charset=UTF-8",
  ".css": "text/css; charset=UTF-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

interface Answer {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** By address, as a browser writes it. A request can name no other file. */
function listFiles(): Map<string, string> {
  const files = Object.entries(FOLDERS).flatMap(([address, folder]) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => TYPES[extname(name)])
      .map(
        (name) =>
          [
            address + name.split(sep).map(encodeURIComponent).join("/"),
            join(PACKAGE_ROOT, folder, name),
          ] as const,
      ),
  );
  return new Map(files);
}

async function answerWith(file: string): Promise<Answer> {
  const body = await promisify(gzip)(await readFile(file));
  // The last two are those that next.config.ts gives every answer.
  const headers = {
    "Content-Type": TYPES[extname(file)],
    "Content-Encoding": "gzip",
    "Content-Length": body.length,
    "Cache-Control": "public, max-age=31536000, immutable",
    Vary: "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
  };
  return { headers, body };
}

/**
 * Serves scripts, styles, fonts and emoji from memory, as a serverless host's network would. A joining phone asks for
 * dozens of them, and Next would read and compress each again every time. All else goes to `next`.
 */
export function withStaticFiles(next: RequestListener): RequestListener {
  const files = listFiles();
  const answers = new Map<string, Promise<Answer>>();
  return (request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    const takesGzip = /\bgzip\s*(,|$)/.test(request.headers["accept-encoding"] ?? "");
    if (!file || !takesGzip || request.method !== "GET") return next(request, response);
    const answer = answers.get(file) ?? answerWith(file);
    answers.set(file, answer);
    answer.then(
      ({ headers, body }) => response.writeHead(200, headers).end(body),
      () => {
        answers.delete(file);
        next(request, response);
      },
    );
  };
}
