import { chosenWords } from "@/app/api/chosen-words";
import { gameStanding } from "@/lib/review/open/device-games";
import { gameWordList } from "@/lib/review/open/game-words";
import { roundWordsOf } from "@/lib/review/open/word-list";
import { deviceRoute } from "../../../device-route";

export const GET = deviceRoute({ params: ["id"] }, ({ device, params }) => gameStanding(device, params.id));

export const POST = deviceRoute({ params: ["id"], body: chosenWords }, async ({ device, params, body }) =>
  roundWordsOf(await gameWordList(device, params.id), body.wordIds),
);
