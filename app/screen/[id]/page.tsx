import type { ReactNode } from "react";
import { orNotFound } from "@/app/_ui/or-not-found";
import { Translations } from "@/app/_ui/translations";
import { loadMessages } from "@/lib/i18n/messages";
import { screenInfo } from "@/lib/play/screen-info";
import { Projector } from "./projector";
import { requireReferee } from "./require-referee";

export default async function ScreenPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const info = await orNotFound(screenInfo(await requireReferee(), (await params).id));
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
