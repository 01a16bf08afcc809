import { randomUUID } from "node:crypto";
import { expect } from "./browser";

/** A student's device with no browser, which keeps a whole class cheap. */
export async function seatBot(origin: string, gameId: string, code: string, player: number) {
  const headers = { cookie: `hat-device=${randomUUID()}` };
  const body = new URLSearchParams({ code, player: String(player) });
  await fetch(`${origin}/api/join`, { method: "POST", headers, body, redirect: "manual" });
  const frame = async () => {
    const events = await (await fetch(`${origin}/api/play/games/${gameId}/stream?poll`, { headers })).text();
    return JSON.parse(/event: frame\ndata: (.*)/.exec(events)![1]!);
  };
  return async (text: string) => {
    const { table, guessing } = await frame();
    const answer = JSON.stringify({ ...guessing.question, id: randomUUID(), text });
    const reply = await fetch(`${origin}/api/play/tables/${table.id}/answers`, {
      method: "POST",
      headers,
      body: answer,
    });
    expect((await reply.json()).refusal).toBeNull();
  };
}
