import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { api } from "@/lib/client/api";
import { APP_FILES } from "../support/access/route-files";

afterEach(() => vi.unstubAllGlobals());

it("a POST keeps its key until it succeeds, or until something else is changed", async () => {
  const keys = [];
  const send = async (method, body, answer?: Response) => {
    vi.stubGlobal("fetch", async (_, { headers }) => {
      if (method === "POST") keys.push(headers["Idempotency-Key"]);
      return answer ?? Promise.reject(new TypeError("Failed to fetch"));
    });
    await api(method, "/api/classes", body).catch(() => {});
  };
  await send("POST", "7b");
  await send("POST", "8a");
  await send("POST", "7b", Response.json({}, { status: 504 }));
  await send("POST", "7b", Response.json({}));
  await send("POST", "7b");
  await send("DELETE", "7b", Response.json({}));
  await send("POST", "7b");
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 0, 0, 4, 5]);
});

it("each POST that a teacher makes something with is a createRoute", () => {
  const plain = APP_FILES.filter((file) => readFileSync(file, "utf8").includes("POST = teacherRoute"));
  // These only read, or their repeat finds or replaces what the first request made.
  const harmless =
    /\/api\/(library|lexicon|lms\/link|lms\/classes|department\/invitations|sets\/from-text|sets\/import\/similar|review\/demo|games\/\[id\]\/host-link|review\/students\/\[id\]\/code)\//;
  expect(plain.filter((file) => !harmless.test(file))).toEqual([]);
});
