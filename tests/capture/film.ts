import { execFileSync } from "node:child_process";
import { copyFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

const MOST_BYTES = 1_500_000;
const WIDTH = 800;
const FRAMES_A_SECOND = 12;
/** The best of these that fits is used. */
const QUALITIES = [70, 55, 40, 25];

/** Films a page in shots. Its frames wait in `folder` until they are put together. */
export async function startFilm(page: Page, folder: string) {
  const devTools = await page.context().newCDPSession(page);
  const frames: { file: string; seconds: number }[] = [];
  let arrived: { data: string; at: number }[] = [];
  devTools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    arrived.push({ data, at: metadata.timestamp! });
    devTools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  return {
    /** Adds what the page shows while `action` runs. Chromium sends a frame only when something changes. */
    async shoot(action: () => Promise<unknown>) {
      arrived = [];
      await devTools.send("Page.startScreencast", { format: "jpeg", quality: 95 });
      await action();
      const end = Date.now() / 1000;
      await devTools.send("Page.stopScreencast");
      arrived.sort((a, b) => a.at - b.at);
      for (const [index, { data, at }] of arrived.entries()) {
        const file = `${frames.length}.jpg`;
        writeFileSync(join(folder, file), data, "base64");
        frames.push({ file, seconds: Math.max(0.001, (arrived[index + 1]?.at ?? end) - at) });
      }
    },
    /** Writes an animated WebP, and returns its size. */
    save(ffmpeg: string, path: string) {
      const list = frames.map(({ file, seconds }) => `file ${file}\nduration ${seconds.toFixed(3)}\n`);
      writeFileSync(join(folder, "frames.txt"), `${list.join("")}file ${frames.at(-1)!.file}\n`);
      for (const quality of QUALITIES) {
        const input = "-y -loglevel error -f concat -i frames.txt";
        const filter = `-vf fps=${FRAMES_A_SECOND},scale=${WIDTH}:-2:flags=lanczos`;
        const output = `-c:v libwebp_anim -quality ${quality} -loop 0 film.webp`;
        execFileSync(ffmpeg, `${input} ${filter} ${output}`.split(" "), { cwd: folder, stdio: "inherit" });
        const { size } = statSync(join(folder, "film.webp"));
        if (size >= MOST_BYTES) continue;
        copyFileSync(join(folder, "film.webp"), path);
        return size;
      }
      throw new Error(`The capture does not fit in ${MOST_BYTES} bytes. Make its shots shorter.`);
    },
  };
}
