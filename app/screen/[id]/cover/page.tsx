import type { ReactNode } from "react";
import { orNotFound } from "@/app/_ui/or-not-found";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { howToPlayOf } from "@/lib/games/live/how-to-play";
import { printedLists } from "@/lib/games/live/listed-words";
import { screenInfo } from "@/lib/games/live/screen-info";
import { registerOf } from "@/lib/games/setup/register";
import { coverFacts } from "@/lib/games/store/host-links";
import { requireReferee } from "../require-referee";
import { AnswerSheet } from "./answer-sheet";
import { Cover } from "./cover";

export const generateMetadata = titled("cover", (t) => t("title"));

const PAPER = "@page { margin: 12mm } @media print { body { background: none } }";

/** What a substitute's link opens on. It is in the substitute's own language, and may well be on the projector. */
export default async function CoverPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const referee = await requireReferee();
  const info = await orNotFound(screenInfo(referee, (await params).id));
  const { gameId } = info;
  return (
    <Translations namespaces={["cover", "howto", "rules"]}>
      <style>{PAPER}</style>
      <Cover
        {...await coverFacts(referee, gameId)}
        info={info}
        howToPlay={await howToPlayOf(referee, gameId)}
        lines={await registerOf(referee, gameId)}
        answerSheet={<AnswerSheet gameId={gameId} lists={await printedLists(referee, gameId)} />}
      />
    </Translations>
  );
}
