import { randomUUID } from "node:crypto";
import { PASSWORD, expect, test } from "../support/browser";
import { httpClient as visitor } from "../support/http-client";

async function teacher(origin: string) {
  const call = visitor(origin);
  const account = { name: "Ms Weber", email: `${randomUUID()}@school.example`, password: PASSWORD };
  expect((await call("POST", "/api/account", account)).status).toBe(200);
  return call;
}

/** A guest with the demo game, and the paths of all that they own. */
async function owner(origin: string) {
  const call = visitor(origin);
  const { id } = await (await call("POST", "/api/demo")).json();
  const find = async (path: string, before: string) =>
    new RegExp(`${before}([\\da-f-]{36})`).exec(await (await call("GET", path)).text())![1];
  const table = `/api/tables/${await find(`/screen/${id}`, 'tableIds\\\\":\\[\\\\"')}`;
  const [set, schoolClass] = [await find("/sets", "/sets/"), await find("/classes", "/classes/")];
  const running = [
    ["GET", `/screen/${id}`],
    ["GET", `/screen/${id}/list`],
    ["POST", `${table}/host`, { hostId: "a.b", force: true, queued: [] }],
    ["POST", `${table}/commands`, { hostId: "a.b", commands: [] }],
    ["POST", `${table}/strokes`, { hostId: "a.b", turn: 0, showing: 0, from: 0, strokes: [] }],
    ["GET", `${table}/ledger`],
    ["GET", `/api/games/${id}/stream?poll`],
  ];
  const owning = [
    ["GET", `/games/${id}`],
    ["GET", `/games/${id}?private`],
    ["GET", `/sets/${set}`],
    ["GET", `/sets/${set}/print`],
    ["GET", `/classes/${schoolClass}`],
    ["GET", `/classes/${schoolClass}/support`],
    ["POST", `/api/games/${id}/again`],
    ["POST", `/api/games/${id}/host-link`],
    ["DELETE", `/api/games/${id}/host-link`],
    ["DELETE", `/api/games/${id}`],
  ];
  return { call, id, table, running, owning };
}

async function expectStatus(call, requests, statuses: number[]) {
  for (const [method, path, body] of requests) {
    const response = await call(method, path, body);
    await response.text();
    expect(statuses, `${method} ${path}`).toContain(response.status);
  }
}

test("a second teacher finds nothing of the first's", async ({ app }) => {
  const { call, running, owning } = await owner(app.loopbackUrl);
  const all = [...running, ...owning];
  await expectStatus(await teacher(app.loopbackUrl), all, [404]);
  await expectStatus(visitor(app.loopbackUrl), all, [307, 401]);
  await expectStatus(call, all, [200]);
});

test("a host link runs its game and opens nothing else, until it is taken back", async ({ app }) => {
  const { call, id, running, owning } = await owner(app.loopbackUrl);
  const { token } = await (await call("POST", `/api/games/${id}/host-link`)).json();
  const substitute = visitor(app.loopbackUrl);
  const open = async () => (await substitute("GET", `/host/${token}`)).headers.get("location");
  expect(await open()).toBe(`/screen/${id}/cover`);
  await expectStatus(substitute, running, [200]);
  await expectStatus(substitute, owning, [307, 401]);
  await call("DELETE", `/api/games/${id}/host-link`);
  await expectStatus(substitute, running, [404]);
  expect(await open()).toBe("/screen/expired");
});

test("each page has a content security policy with a nonce of its own", async ({ app }) => {
  const policies = [];
  for (const path of ["/", "/", "/no-such-page"]) {
    const response = await fetch(app.loopbackUrl + path);
    const policy = response.headers.get("content-security-policy")!;
    const [, nonce] = /script-src 'self' 'nonce-([^']+)' 'strict-dynamic';/.exec(policy)!;
    expect(policy).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(await response.text()).toContain(`nonce="${nonce}"`);
    policies.push(policy);
  }
  expect(new Set(policies).size).toBe(3);
});

test("a write from another site, an oversized body and a malformed one are refused", async ({ app }) => {
  const { call, table } = await owner(app.loopbackUrl);
  const post = async (path: string, body: unknown, headers = {}) => {
    const response = await call("POST", path, body, headers);
    return [response.status, (await response.json()).error?.message];
  };
  const newClass = { name: "7b", students: ["Ana"] };
  const crossSite = [403, "This request came from another website, so it was refused."];
  expect(await post("/api/classes", newClass, { origin: "http://other.example" })).toEqual(crossSite);
  expect(await post("/api/classes", newClass, { "sec-fetch-site": "same-site" })).toEqual(crossSite);
  expect(await post("/api/classes", newClass, { origin: app.loopbackUrl })).toEqual([200, undefined]);
  expect(await post("/api/games", "x".repeat(4_000_000))).toEqual([413, expect.stringContaining("4,000 kB")]);
  expect(await post(`${table}/commands`, "x".repeat(64_000))).toEqual([
    413,
    expect.stringContaining("64 kB"),
  ]);
  for (const students of [Array(50_001).fill(0), Array(6).fill(Array(50_000).fill(0))]) {
    expect(await post("/api/classes", { students })).toEqual([413, expect.stringContaining("50,000 rows")]);
  }
  const commands = [{ id: "a", at: 0, command: { type: "win" } }];
  expect(await post(`${table}/commands`, { hostId: "a.b", commands })).toEqual([
    400,
    expect.stringContaining("commands.0.command.type"),
  ]);
});

test("the live stream is neither compressed nor cached", async ({ app }) => {
  const { call, id } = await owner(app.loopbackUrl);
  const { headers, body } = await call("GET", `/api/games/${id}/stream`);
  expect(headers.get("content-encoding")).toBeNull();
  expect(headers.get("cache-control")).toBe("no-cache, no-transform");
  expect(headers.get("x-accel-buffering")).toBe("no");
  const reader = body!.getReader();
  expect(new TextDecoder().decode((await reader.read()).value)).toMatch(/^event: beat/);
  await reader.cancel();
});

test("the student's plain pages have the headers of any other, and hand out the device's cookie", async ({
  app,
}) => {
  const open = (path: string, cookie = "") =>
    fetch(app.loopbackUrl + path, { redirect: "manual", headers: { cookie } });
  for (const [path, status] of [
    ["/join", 200],
    ["/join/NOCODE", 200],
    ["/join?code=ab", 307],
    ["/play/none", 307],
  ] as const) {
    const { headers, status: answered } = await open(path);
    expect(answered, path).toBe(status);
    expect(headers.get("content-security-policy"), path).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get("cache-control"), path).toContain("no-store");
    expect(headers.get("hat-badges"), path).toBe("student=&teacher=");
    expect(headers.getSetCookie(), path).toEqual([expect.stringMatching(/^hat-device=[\w-]{36};.*HttpOnly/)]);
  }
  const own = `hat-device=${crypto.randomUUID()}`;
  expect((await open("/join", own)).headers.get("set-cookie")).toContain(own);
  // A cookie that the app would refuse is replaced, or its browser could never join.
  expect((await open("/join", "hat-device=x")).headers.get("set-cookie")).toMatch(/^hat-device=[\w-]{36};/);
  for (const path of ["/join/a%00", "/play/a%00"]) expect((await open(path, own)).status, path).toBe(404);
  expect(await (await open("/join")).text()).not.toContain("<script");
});
