import { createForVisitor } from "@/app/api/create-route";
import { publicRoute } from "@/app/api/respond";
import { allowDemo, createGuest } from "@/lib/auth/guests";
import { currentOrigin } from "@/lib/auth/origin";
import { currentTeacher, signInAsGuest } from "@/lib/auth/session";
import { createDemoGame } from "@/lib/demo/create-demo";
import { eraseSamples } from "@/lib/demo/keep-demo";
import { simulateReview } from "@/lib/demo/past-review";
import { getT, requestLocale } from "@/lib/i18n/request";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";
import { Problem } from "@/lib/problem";

export const POST = publicRoute({}, async ({ request }) => {
  const visitor = await currentTeacher();
  if (visitor?.isGuest === false) throw new Problem("home:problem.signedIn", {}, 409);
  const { address } = await currentOrigin();
  await allowDemo(address);
  sweepAfterResponse();
  const { accountId, answer } = await createForVisitor(request, address, async () => {
    // A guest who starts again gets fresh samples, and keeps what they have made.
    if (visitor) await eraseSamples(visitor);
    const guest = visitor ?? (await createGuest());
    const t = await getT("home");
    const { id, classId, setIds } = await createDemoGame(guest, await requestLocale(), t("demo.className"));
    await simulateReview(guest, classId, setIds);
    return { accountId: guest.id, answer: { id } };
  });
  await signInAsGuest({ id: accountId, name: "", isGuest: true });
  return answer;
});
