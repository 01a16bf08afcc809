import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, type AddressInfo } from "node:net";
import { join } from "node:path";
import { LOOPBACK, askHolder, holderServer, type Answerer } from "./lock-holder";

export interface Lock {
  release(): void;
  /** Starts answering other processes' requests, since they cannot open the folder themselves. */
  serve(answerer: Answerer): void;
}

export interface Holder {
  heldBy: number;
  ask: Answerer;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/**
 * PGlite does not lock its folder, and two processes in one folder lose each other's writes.
 *
 * A claim is a file named for a process and for a loopback port that it holds open. The system closes the
 * port however the process ends, so a crash frees the folder at once, even if the process id is used again.
 * Each process writes its claim before it reads the others, so two can never both win. The file holds
 * the key to the port, so only someone who may read the data can ask its holder for anything.
 */
export async function lockFolder(folder: string): Promise<Lock | Holder> {
  const claims = join(folder, "lock");
  mkdirSync(claims, { recursive: true });
  const key = randomUUID();
  let answerer: Answerer | undefined;
  const beacon = holderServer(key, () => answerer).unref();
  await once(beacon.listen(0, LOOPBACK), "listening");
  const mine = `${process.pid}-${(beacon.address() as AddressInfo).port}`;
  writeFileSync(join(claims, mine), key, { mode: 0o600 });
  const release = (): void => {
    rmSync(join(claims, mine), { force: true });
    beacon.close();
  };

  for (const claim of readdirSync(claims)) {
    const [, pid, port] = /^(\d+)-(\d+)$/.exec(claim) ?? [];
    if (claim === mine || !pid || !port) continue;
    if (isRunning(Number(pid)) && (await isListening(Number(port)))) {
      release();
      const ask: Answerer = async (question) =>
        askHolder(Number(port), readFileSync(join(claims, claim), "utf8"), question);
      return { heldBy: Number(pid), ask };
    }
    rmSync(join(claims, claim), { force: true });
  }
  return { release, serve: (given) => (answerer = given) };
}
