import { expect } from "@playwright/test";
import { launch } from "../support/app-server";
import { scratchFolder } from "../support/databases";
import { freePort } from "../support/free-port.mjs";
import { test } from "../support/server-errors";
import { PNG } from "../support/picture";
import { Caller } from "./support/caller";
import { RELEASED, unpackReleasedFolder } from "./support/released-folder";
import { addClass, classesOf } from "./support/school";

test("an embedded folder that the first release was killed in opens whole", async () => {
  const [folder, port] = [scratchFolder(), await freePort()];
  unpackReleasedFolder(folder.path);
  const server = launch({ HAT_DATA_DIR: folder.path, PORT: String(port) });
  try {
    await server.ready();
    const { email, password, pictureId, finished, paused } = RELEASED;
    const teacher = new Caller(`http://127.0.0.1:${port}`, AbortSignal.timeout(90_000));
    await teacher.post("/api/session", { email, password });
    const picture = await teacher.fetch("GET", `/api/pictures/${pictureId}`);
    expect([...new Uint8Array(await picture.arrayBuffer())]).toEqual([...PNG]);
    expect(await teacher.text("GET", `/games/${finished.id}?private`)).toContain(finished.missed);
    const frame = await teacher.text("GET", `/api/games/${paused.id}/stream?poll`);
    for (const text of ["Юра", "ليلى"]) expect(frame).toContain(text);
    await addClass(teacher, "Class-New");
    // "Class-Last" was saved just before the kill, so it is only in Postgres's log.
    expect(await classesOf(teacher)).toEqual(["Class-Last", "Class-New"]);
  } finally {
    await server.stop();
    folder.remove();
  }
});
