import type { BrowserContext, Page } from "@playwright/test";
import { test as base, expect, expectAccessible, faultsIn } from "./browser";
import { button, snap } from "./projector";

/** `phone()` opens a device of its own, with its own cookies. */
export const test = base.extend<{ phone: (options?: object) => Promise<Page> }>({
  phone: async ({ browser, baseURL }, use) => {
    const opened: [BrowserContext, string[]][] = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 360, height: 680 },
        hasTouch: true,
        ...options,
      });
      opened.push([context, faultsIn(context, baseURL!)]);
      return context.newPage();
    });
    for (const [context] of opened) await context.close();
    expect(opened.flatMap(([, faults]) => faults)).toEqual([]);
  },
});

export const joinCode = (projector: Page) => projector.locator("[data-join-code]").innerText();

/** As from the QR code. */
export async function joinAs(phone: Page, code: string, name: string) {
  await phone.goto(`/join/${code}`);
  if (/^(Table \d|Passed round)/.test(name)) await phone.getByText("We share this device").click();
  await phone.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await phone.waitForURL(/\/play\//);
  return phone;
}

export async function pairRemote(projector: Page, phone: Page, code: string) {
  await phone.goto(`/join/${code}?remote`);
  await button(phone, "Use this phone").click();
  const pairing = await phone.locator("[data-pairing-code]").innerText();
  await button(projector, "Devices").click();
  await button(projector, "Remote").click();
  await projector.getByLabel("The code on your phone").fill(pairing);
  await button(projector, "Pair").click();
  await expect(projector.getByText("A phone is paired.")).toBeVisible();
  await snap(projector, "pairing");
  await button(projector, "Close").click();
  return phone;
}

/** A phone drops a tap that comes straight after another, or after a new word. */
export async function tap(phone: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    if (/^(Guessed|Pass|Foul|Give up)$/.test(String(name))) await phone.waitForTimeout(750);
    await button(phone, name).tap();
    await phone.waitForTimeout(300);
  }
}

/** Nothing is wider than the phone, and axe finds nothing. */
export async function expectHandy(phone: Page, name: string) {
  const tooWide = await phone.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main")].some(
      (it) => it.scrollWidth > innerWidth,
    ),
  );
  expect(tooWide, name).toBe(false);
  await snap(phone, `phone-${name}`);
  await expectAccessible(phone);
}

/** Collects every answer that the page gets from now on, each event of a stream included. */
export async function recordTraffic(page: Page) {
  const bodies: Promise<string>[] = [];
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  session.on("Network.eventSourceMessageReceived", ({ data }) => bodies.push(Promise.resolve(data)));
  page.on("requestfinished", (request) => {
    if (request.resourceType() === "eventsource" || /\/(_next\/static|phone)\//.test(request.url())) return;
    bodies.push(
      request
        .response()
        .then((response) => response!.text())
        .catch(() => ""),
    );
  });
  return async () => (await Promise.all(bodies)).join("\n");
}
