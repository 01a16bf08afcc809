import { existsSync } from "node:fs";
import { SetupError, runNode } from "../../lib/cli/setup/run.mjs";
import { findProgram } from "./programs.mjs";

const INSTALLED_ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export async function findChromium() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named))
    throw new SetupError(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const found =
    named ||
    // The headless shell is the same engine without the browser's windows, and takes less processor time.
    findProgram(["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]) ||
    INSTALLED_ELSEWHERE.find(existsSync);
  if (found) return found;

  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  try {
    await runNode("Installing Chromium", ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
    return chromium.executablePath();
  } catch {
    throw new SetupError(
      "\nChromium was not found and could not be downloaded. Install it (Debian: sudo apt-get install chromium; " +
        "Windows and macOS: install Google Chrome), or set CHROMIUM_PATH to its program file.",
    );
  }
}
