import { publicRoute } from "@/app/api/respond";
import { allowDemo, createGuest } from "@/lib/auth/guests";
import { currentOrigin } from "@/lib/auth/origin";
import { currentTeacher, signInAsGuest } from "@/lib/auth/session";
import { getT, requestLocale } from "@/lib/i18n/request";
import { createDemoGame } from "@/lib/play/demo";
import { sweepAfterResponse } from "@/lib/privacy/sweep-after";
import { Problem } from "@/lib/problem";
import { simulateReview } from "@/lib/review/demo";

export const POST = publicRoute(async () => {
  if ((await currentTeacher())?.isGuest === false) throw new Problem("home:problem.signedIn", {}, 409);
  await allowDemo((await currentOrigin()).address);
  sweepAfterResponse();
  const guest = await createGuest();
  const t = await getT("home");
  const { id, classId, setIds } = await createDemoGame(guest, await requestLocale(), t("demo.className"));
  await simulateReview(guest, classId, setIds);
  await signInAsGuest(guest);
  return { id };
});
