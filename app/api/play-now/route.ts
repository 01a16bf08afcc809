import { z } from "zod";
import { createForVisitor } from "@/app/api/create-route";
import { publicRoute } from "@/app/api/respond";
import { topicSchema } from "@/app/api/topic-schema";
import { allowDemo, createGuest } from "@/lib/auth/guests";
import { currentOrigin } from "@/lib/auth/origin";
import { currentTeacher, signInAsGuest } from "@/lib/auth/session";
import { MAX_TEAMS } from "@/lib/engine/sides";
import { playNow } from "@/lib/games/setup/play-now";
import { id } from "@/lib/games/store/settings";
import { requestLocale } from "@/lib/i18n/request";
import { Problem } from "@/lib/problem";
import { newSetSchema } from "@/lib/sets/schemas";

const wish = z.object({
  source: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("set"), id }),
    topicSchema.extend({ kind: z.literal("topic") }),
    z.object({ kind: z.literal("shared"), token: id }),
    z.object({ kind: z.literal("list"), list: newSetSchema }),
  ]),
  teams: z.int().min(1).max(MAX_TEAMS),
});

/** A visitor with a list or a shared link plays as a guest. */
export const POST = publicRoute({ body: wish }, async ({ request, body }) => {
  const known = await currentTeacher();
  const { address } = await currentOrigin();
  if (!known) {
    // A set or a topic is offered only on a teacher's pages, so this is a teacher whose sign-in has ended.
    if (["set", "topic"].includes(body.source.kind)) throw new Problem("problems:signedOut", {}, 401);
    await allowDemo(address);
  }
  const { accountId, answer } = await createForVisitor(request, known?.id ?? address, async () => {
    const teacher = known ?? (await createGuest());
    return { accountId: teacher.id, answer: await playNow(teacher, body, await requestLocale()) };
  });
  if (!known) await signInAsGuest({ id: accountId });
  return answer;
});
