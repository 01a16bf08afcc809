import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";

const LOOPBACK = "127.0.0.1";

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
 * Each process writes its claim before it reads the others, so two can never both win.
 */
export async function lockFolder(folder: string): Promise<{ release: () => void } | { heldBy: number }> {
  const claims = join(folder, "lock");
  mkdirSync(claims, { recursive: true });
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(0, LOOPBACK), "listening");
  const mine = `${process.pid}-${(beacon.address() as AddressInfo).port}`;
  writeFileSync(join(claims, mine), "");
  const release = (): void => {
    rmSync(join(claims, mine), { force: true });
    beacon.close();
  };

  for (const claim of readdirSync(claims)) {
    const [, pid, port] = /^(\d+)-(\d+)$/.exec(claim) ?? [];
    if (claim === mine || !pid || !port) continue;
    if (isRunning(Number(pid)) && (await isListening(Number(port)))) {
      release();
      return { heldBy: Number(pid) };
    }
    rmSync(join(claims, claim), { force: true });
  }
  return { release };
}
