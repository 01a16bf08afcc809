import { typedCode } from "@/lib/auth/codes";
import { LIMITS } from "@/lib/limits";
import { plainPage } from "../plain-page";
import { askForCode } from "./join-parts";

export const GET = plainPage(async ({ query: { code, problem } }) => {
  const typed = typedCode(code ?? "").slice(0, LIMITS.nameLength);
  if (typed) return { redirect: `/join/${encodeURIComponent(typed)}` };
  return askForCode(code === undefined ? problem : "play:problem.wrongCode");
});
