import type { ReactNode } from "react";
import { orNotFound } from "@/app/_ui/or-not-found";
import { Translations } from "@/app/_ui/translations";
import { loadMessages } from "@/lib/i18n/messages";
import { noteShown, screenInfo } from "@/lib/play/screen-info";
import { Projector } from "./projector";
import { requireReferee } from "./require-referee";

export default async function ScreenPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const referee = await requireReferee();
  const info = await orNotFound(screenInfo(referee, (await params).id));
  await noteShown(referee, info.gameId);
  return (
    <Translations namespaces={["screen", "rules"]} locale={info.locale}>
      <Projector
        key={info.gameId}
        info={info}
        learnedMessages={await loadMessages(info.learnedLocale, ["rules"])}
      />
    </Translations>
  );
}
