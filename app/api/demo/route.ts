import { createForVisitor } from "@/app/api/create-route";
import { faultPage } from "@/app/api/fault-page";
import { publicRoute } from "@/app/api/respond";
import { problemFor } from "@/app/api/server-problem";
import { allowDemo, createGuest } from "@/lib/auth/guests";
import { currentOrigin } from "@/lib/auth/origin";
import type { Receipt } from "@/lib/auth/receipts";
import { currentTeacher, signInAsGuest } from "@/lib/auth/session";
import { createDemoGame, inTurnForDemo, type Demo } from "@/lib/demo/create-demo";
import { eraseSamples } from "@/lib/demo/keep-demo";
import { getT, requestLocale } from "@/lib/i18n/request";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";
import { Problem, isProblem } from "@/lib/problem";
import { nextSlice } from "@/lib/slices";

async function startDemo(request: Request): Promise<{ id: string }> {
  await nextSlice();
  const visitor = await currentTeacher();
  if (visitor?.isGuest === false) throw new Problem("home:problem.signedIn", {}, 409);
  const { address } = await currentOrigin();
  await allowDemo(address);
  sweepAfterResponse();
  const [locale, t] = [await requestLocale(), await getT("home")];
  let demo: Demo | undefined;
  const create = async (): Promise<Receipt<{ id: string }>> => {
    // A guest who starts again gets fresh samples, and keeps what they have made.
    if (visitor) await eraseSamples(visitor);
    const guest = visitor ?? (await createGuest());
    demo = await createDemoGame(guest, locale, t("demo.className"));
    return { accountId: guest.id, answer: { id: demo.id } };
  };
  const { accountId, answer } = await inTurnForDemo(locale, async () => {
    const receipt = await createForVisitor(request, address, create);
    // This is most of the work, and inside the receipt's transaction it would hold up games. A repeat finds it done.
    await demo?.addPast();
    return receipt;
  });
  await signInAsGuest({ id: accountId });
  return answer;
}

function goTo(path: string): Response {
  return new Response(null, { status: 303, headers: { Location: path } });
}

/** A script is answered with the game's id. The home page's plain form is sent on to the game. */
export const POST = publicRoute({}, async ({ request }) => {
  const isForm =
    request.headers.get("content-type") === "application/x-www-form-urlencoded" &&
    request.headers.get("accept")?.startsWith("text/html");
  if (!isForm) return startDemo(request);
  try {
    return goTo(`/screen/${(await startDemo(request)).id}`);
  } catch (error) {
    if (!isProblem(error)) return faultPage(problemFor(error), new URLSearchParams());
    // The home page itself sends on a teacher who is signed in, and offers no demo where it is turned off.
    return goTo(error.status === 429 ? "/?demo=refused" : "/");
  }
});
