import { badgesIn } from "../kept-pages";
import { offlinePage } from "./offline-page";
import { addressOf, copyOf, forgetCopies, forgetOthers, keepCopy } from "./page-copies";

/** Bad Wi-Fi can hold a request for minutes without failing it. A page that has a copy waits only this long. */
const PATIENCE_MS = 3000;
/** What a proxy answers when it cannot reach the app. Caddy sends no page with it. */
const APP_IS_AWAY = [502, 504];

interface Call {
  request: Request;
  event: ExtendableEvent;
}

/** Undefined if the server's answer is late, or is a fault, such as a proxy's when the app is down. */
function inTime(answer: Promise<Response>): Promise<Response | undefined> {
  return Promise.race([
    answer.then(
      (response) => (response.status < 500 ? response : undefined),
      () => undefined,
    ),
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}

/** Any page tells who is signed in now. A page that has a copy also renews it, or ends it if it is refused. */
async function learnFrom(response: Response, address: string, event: ExtendableEvent): Promise<void> {
  const badges = badgesIn(response.headers);
  if (badges) await forgetOthers(badges);
  if (response.status >= 500 || !(await copyOf(address))) return;
  if (response.ok && badges) await keepCopy(address, badges, () => Promise.resolve(response), event);
  else await forgetCopies((copy) => copy.address === address);
}

/** Answers with the server's page if it can, else with its copy, and else with the offline page. */
export async function openPage({ request, event }: Call): Promise<Response> {
  const address = addressOf(request.url);
  const answer = fetch(request);
  event.waitUntil(answer.then((response) => learnFrom(response.clone(), address, event)).catch(() => {}));
  const copy = await copyOf(address);
  if (copy) return (await inTime(answer)) ?? copy;
  return answer.then((it) => (APP_IS_AWAY.includes(it.status) ? offlinePage() : it), offlinePage);
}

/** Next follows a link by fetching its data. If that fails it loads the whole page, and so reaches the copy. */
export async function followLink({ request }: Call): Promise<Response> {
  const url = new URL(request.url);
  url.searchParams.delete("_rsc");
  const answer = fetch(request);
  if (!(await copyOf(addressOf(url.href)))) return answer;
  return (await inTime(answer)) ?? Response.error();
}
