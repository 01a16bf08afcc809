import type { BrowserContext } from "@playwright/test";

const WANTED = "show-demonstrations";

/** Makes games open on their first stage, as they do for a class that knows the format. */
export async function skipDemonstrations(context: BrowserContext) {
  await context.addInitScript((wanted) => {
    if (!location.protocol.startsWith("http")) return;
    if (document.cookie.includes(wanted)) localStorage.removeItem("hat-how-to-play");
    else localStorage.setItem("hat-how-to-play", "seen");
  }, WANTED);
  return context;
}

/** Takes that back, for a journey about the demonstration itself. */
export function showDemonstrations(context: BrowserContext, url: string) {
  return context.addCookies([{ name: WANTED, value: "yes", url }]);
}
