import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";

/** Gzipped kB of every script that a browser with an empty cache fetches for a page, until `selector` shows. */
export async function scriptKb(url: string, selector: string, cookie?: string) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH || undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 680 } });
    const [name, value] = cookie?.split("=") ?? [];
    if (name) await page.context().addCookies([{ name, value: value!, url: new URL(url).origin }]);
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script")
        sizes.push(response.body().then((it) => gzipSync(it).length));
    });
    await page.goto(url);
    await page.locator(selector).first().waitFor({ state: "attached" });
    // For anything that a page fetches once it is up.
    await page.waitForTimeout(1000);
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  } finally {
    await browser.close();
  }
}
