import { headers } from "next/headers";
import type { ReactNode } from "react";

/** `document.write` holds up the rest of the page, so the polyfills are in place before any of the app's modules runs. */
const LOAD_IF_NEEDED = `try {
  new RegExp("(?<=a)");
  [].toSorted();
} catch (error) {
  document.write('<script src="/polyfills/main.js" nonce="' + document.currentScript.nonce + '"><\\/script>');
}`;

/** Fetches lib/polyfills in a browser that needs it. Whichever has both of these features has the others too. */
export function PolyfillsScript({ nonce }: { nonce: string | undefined }): ReactNode {
  // A browser hides the nonce from the page, which React would take for a difference.
  return (
    <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: LOAD_IF_NEEDED }} />
  );
}

/** For a page of Next, whose nonce `proxy.ts` has made. */
export async function Polyfills(): Promise<ReactNode> {
  const nonce = (await headers()).get("Content-Security-Policy")?.match(/'nonce-([^']+)'/)?.[1];
  return <PolyfillsScript nonce={nonce} />;
}
