import { chosenWords } from "@/app/api/chosen-words";
import { publicRoute } from "@/app/api/respond";
import { Problem } from "@/lib/problem";
import { linkedWordList } from "@/lib/review/open/practice-links";
import { roundWordsOf } from "@/lib/review/open/word-list";

export const POST = publicRoute({ params: ["token"], body: chosenWords }, async ({ params, body }) => {
  const list = await linkedWordList(params.token);
  if (!list) throw new Problem("review:problem.linkGone", {}, 404);
  return roundWordsOf(list, body.wordIds);
});
