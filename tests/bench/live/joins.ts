import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../../lib/limits";
import { p95 } from "../timing";
import { Audience } from "./audience";
import { aLobby } from "./classes";

const SPREAD_MS = 10_000;

/** The largest class joins in ten seconds: each phone loads the list of names, taps one, loads its page and streams. */
export async function joinRush({ first, teacher, query }) {
  const audiences: Audience[] = [];
  async function rush(size: number) {
    const game = await aLobby(teacher, query, { format: "pairs", size, tableSize: 4 });
    audiences.push(await Audience.open(`${first.origin}/api/games/${game.id}/stream`, [teacher.cookie]));
    const before = first.processorMs();
    const waits = await Promise.all(
      game.cookies.map(async (cookie, player) => {
        await sleep((player * SPREAD_MS) / LIMITS.classStudents);
        const start = performance.now();
        const load = async (path: string) =>
          (await fetch(first.origin + path, { headers: { cookie } })).text();
        await load(`/join/${game.code}`);
        const page = (await game.join(player)).headers.get("location");
        if (!page?.startsWith("/play/")) return undefined;
        await load(page);
        const phone = await Audience.open(`${first.origin}/api/play/games/${game.id}/stream`, [cookie]);
        audiences.push(phone);
        while (!phone.frame) await sleep(20);
        return phone.frame.seat.status === "seated" ? performance.now() - start : undefined;
      }),
    );
    return { waits: waits.filter((it) => it !== undefined), processorMs: first.processorMs() - before };
  }
  // The first rush loads the pages' code.
  await rush(20);
  const { waits, processorMs } = await rush(LIMITS.classStudents);
  for (const audience of audiences) audience.close();
  return {
    joinP95Ms: p95(waits),
    joinProcessorMs: processorMs / LIMITS.classStudents,
    lost: LIMITS.classStudents - waits.length,
  };
}
