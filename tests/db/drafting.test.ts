import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { draftHelp } from "@/lib/sets/drafting/draft-help";
import { draftSettingFaults } from "@/lib/sets/drafting/settings";
import { aTeacher } from "../support/teachers";

const REQUEST = {
  language: "cy",
  translationLanguage: "en",
  words: [
    { term: "afal", translation: "apple" },
    { term: "ci", translation: "" },
  ],
};
const APPLE = {
  term: "afal",
  emoji: "🍎",
  clues: ["Mae'n goch."],
  related: ["coeden"],
  partOfSpeech: "noun",
};
const DOG = { term: "ci", translation: "dog", emoji: "🐕", clues: ["Anifail yw e."], related: ["cath"] };

afterEach(() => vi.unstubAllEnvs());

/** Starts a stand-in for the school's service, and returns the requests that reach it. */
async function aService(answer) {
  const requests: { url?: string; headers: object; body: { messages: { content: string }[] } }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: JSON.parse(await text(request)) });
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  vi.stubEnv(
    "DRAFT_URL",
    `http://127.0.0.1:${(server.address() as { port: number }).port}/v1/chat/completions`,
  );
  vi.stubEnv("DRAFT_MODEL", "small");
  return requests;
}

const sending = (status: number, body: string) => (response) =>
  response.writeHead(status, { "Content-Type": "application/json", "retry-after-ms": "1" }).end(body);
const saying = (content: unknown) => sending(200, JSON.stringify({ choices: [{ message: { content } }] }));

it("sends the words and nothing about the teacher, with no key but the school's", async () => {
  const requests = await aService(saying(JSON.stringify({ words: [APPLE, DOG] })));
  vi.stubEnv("OPENAI_API_KEY", "another-programs-key");
  vi.stubEnv("OPENAI_ORG_ID", "another-programs-account");
  const teacher = { ...(await aTeacher()), name: "Ms Pritchard" };
  const { term, ...dog } = DOG;
  expect(await draftHelp(teacher, REQUEST)).toEqual([
    { emoji: "🍎", clues: ["Mae'n goch."], related: ["coeden"], partOfSpeech: "noun" },
    dog,
  ]);
  expect(requests).toMatchObject([{ url: "/v1/chat/completions", body: { model: "small" } }]);
  expect(JSON.parse(requests[0]!.body.messages[1]!.content)).toEqual(REQUEST.words);
  expect(JSON.stringify(requests)).not.toMatch(new RegExp(`Pritchard|${teacher.id}|another-programs`));
});

it("keeps what is fit in a wordy, disordered or partly wrong reply", async () => {
  const apple = {
    ...APPLE,
    translation: "pear",
    emoji: "an apple",
    clues: ["Afal yw e.", 7, "x".repeat(999), "Ffrwyth yw e."],
  };
  const words = [{ ...DOG, term: "cath" }, "nonsense", apple];
  await aService(
    saying(`<think>{hm}</think>Here you are:\n\`\`\`json\n${JSON.stringify({ words })}\n\`\`\``),
  );
  expect(await draftHelp(await aTeacher(), REQUEST)).toEqual([
    { clues: ["Ffrwyth yw e."], related: ["coeden"], partOfSpeech: "noun" },
    null,
  ]);
});

it.each([
  ["prose", saying("I like apples."), "draftUnusable"],
  ["no text", saying(null), "draftUnusable"],
  ["something other than text", saying({ words: [] }), "draftUnusable"],
  ["another shape", sending(200, "{}"), "draftUnusable"],
  ["a web page", sending(200, "<html>"), "draftUnusable"],
  ["a refusal of the key", sending(401, "{}"), "draftRefused"],
  ["a fault", sending(500, "{}"), "draftRefused"],
  ["a dropped connection", (response) => response.destroy(), "draftUnreachable"],
])("names the cause when the answer is %s", async (_, answer, code) => {
  await aService(answer);
  await expect(draftHelp(await aTeacher(), REQUEST)).rejects.toMatchObject({ code: `sets:problem.${code}` });
});

it.each([
  ["before", () => {}],
  ["after", (response) => response.writeHead(200, { "Content-Type": "application/json" }).write("{")],
])("gives up on a service that stalls %s its first byte", async (_, stall) => {
  const deadline = new AbortController();
  await aService((response) => {
    stall(response);
    setTimeout(() => deadline.abort(), 20);
  });
  await expect(draftHelp(await aTeacher(), REQUEST, deadline.signal)).rejects.toMatchObject({
    code: "sets:problem.draftSlow",
  });
});

it("is off for the demo, and until a service is named", async () => {
  const off = { code: "sets:problem.draftingOff" };
  const requests = await aService(saying(""));
  await expect(draftHelp({ ...(await aTeacher()), isGuest: true }, REQUEST)).rejects.toMatchObject(off);
  vi.stubEnv("DRAFT_URL", "");
  await expect(draftHelp(await aTeacher(), REQUEST)).rejects.toMatchObject(off);
  expect(requests).toEqual([]);
});

it("names a setting that is wrong or missing", () => {
  expect(draftSettingFaults({})).toEqual([]);
  expect(draftSettingFaults({ DRAFT_URL: "https://models.school.example/v1" }).join()).toMatch(
    /^DRAFT_MODEL must/,
  );
  expect(draftSettingFaults({ DRAFT_URL: "models", DRAFT_MODEL: "small" }).join()).toMatch(/^DRAFT_URL must/);
});
