import { beforeEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createRoute } from "@/app/api/create-route";
import { deviceRoute } from "@/app/api/play/device-route";
import { refereeRoute, teacherRoute } from "@/app/api/respond";
import { studentRoute } from "@/app/api/review/student-route";

// Cookies and the visitor's language can be read only inside Next.
const whoIsCalling = vi.hoisted(() => vi.fn());
vi.mock("@/lib/auth/session", () => ({ currentTeacher: whoIsCalling }));
vi.mock("@/lib/auth/student-session", () => ({ currentStudent: whoIsCalling }));
vi.mock("@/lib/games/seats/referee-session", () => ({ currentReferee: whoIsCalling }));
vi.mock("@/lib/games/seats/device-session", () => ({ currentDevice: whoIsCalling }));
vi.mock("@/lib/i18n/request", () => ({ describeProblem: async ({ code }) => code }));

const takes = { body: z.object({ name: z.string(), size: z.number().default(30) }), limit: 20 };
const post = (route, body: string) =>
  route(new Request("http://localhost/api", { method: "POST", body }), { params: Promise.resolve({}) });

describe.each([
  ["teacherRoute", teacherRoute, 401],
  ["createRoute", createRoute, 401],
  ["refereeRoute", refereeRoute, 401],
  ["studentRoute", studentRoute, 401],
  ["deviceRoute", deviceRoute, 404],
])("%s", (_, makeRoute, refusal) => {
  const echo = makeRoute(takes, async ({ body }) => body);
  beforeEach(() => void whoIsCalling.mockResolvedValue({ id: "someone" }));

  it("turns a stranger away before it looks at the body", async () => {
    whoIsCalling.mockResolvedValue(null);
    expect((await post(echo, "not JSON")).status).toBe(refusal);
  });

  it("hands on the body as the schema reads it", async () => {
    expect(await (await post(echo, '{"name":"7b"}')).json()).toEqual({ name: "7b", size: 30 });
  });

  it("refuses a body that is wrong or over the route's limit", async () => {
    expect((await post(echo, '{"name":7}')).status).toBe(400);
    expect((await post(echo, JSON.stringify({ name: "x".repeat(20) }))).status).toBe(413);
  });

  it("leaves the body unread if the route has no schema", async () => {
    const plain = makeRoute({}, async ({ request }) => ({ text: await request.text() }));
    expect(await (await post(plain, "not JSON")).json()).toEqual({ text: "not JSON" });
  });
});
