import { expect, it } from "vitest";
import { AnswerOutbox } from "@/lib/review/browser/answer-outbox";

function aDevice() {
  const items = new Map([
    ["hat-answer-1:broken", "{"],
    ["hat-sound", "off"],
  ]);
  const storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const server = { got: [], status: (ticket) => (ticket ? 200 : 400) };
  const deliver = async (ticket, answers) => {
    const status = server.status(ticket);
    if (status === 200) server.got.push(`${ticket}: ${answers.map(({ id }) => id).join("")}`);
    return status;
  };
  return { server, open: (store = () => storage) => new AnswerOutbox(store, deliver) };
}

const answer = (id, ago = 0) => ({ id, at: Date.now() - ago });
const fail = () => {
  throw new Error("Not available");
};

it.each([fail, () => 503])(
  "keeps answers through an outage and a reload, then delivers them once",
  async (outage) => {
    const { server, open } = aDevice();
    const [tab, otherTab] = [open(), open()];
    tab.add("ana", answer("b", 1000));
    otherTab.add("ana", answer("a", 2000));
    server.status = outage;
    expect([await tab.flush(), tab.size()]).toEqual([false, 2]);

    server.status = () => 200;
    const later = open();
    expect(await Promise.all([later.flush(), later.flush()])).toEqual([true, true]);
    expect([server.got, tab.size()]).toEqual([["ana: ab"], 0]);
  },
);

it("delivers each student's answers on a shared tablet, and keeps a refused one's for a month", async () => {
  const { server, open } = aDevice();
  const outbox = open();
  outbox.add("ana", answer("x", 31 * 24 * 3_600_000));
  outbox.add("ana", answer("a", 1000));
  outbox.add("bo", answer("b"));
  server.status = (ticket) => (ticket === "ana" ? 401 : 200);
  expect([await outbox.flush(), outbox.size()]).toEqual([true, 0]);
  expect([outbox.isRefused("ana"), outbox.isRefused("bo")]).toEqual([true, false]);
  server.status = () => 200;
  await outbox.flush();
  expect(outbox.isRefused("ana")).toBe(false);
  expect(server.got).toEqual(["bo: b", "ana: a"]);
});

it("works without storage, in batches", async () => {
  const { server, open } = aDevice();
  const outbox = open(fail);
  for (let id = 100; id < 160; id++) outbox.add("ana", answer(String(id)));
  await outbox.flush();
  expect([server.got.map((it) => (it.length - "ana: ".length) / 3), outbox.size()]).toEqual([[50, 10], 0]);
});
