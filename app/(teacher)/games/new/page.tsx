import { randomUUID } from "node:crypto";
import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { firstDraft } from "@/lib/games/setup/game-draft";
import { startChoices } from "@/lib/games/setup/start-page";
import { getT, requestLocale } from "@/lib/i18n/request";
import { FirstSteps } from "../first-steps";
import { StartForm } from "./start-form";

export const generateMetadata = titled("games", (t) => t("start.title"));

export default async function NewGamePage({
  searchParams,
}: {
  searchParams: Promise<{ set?: string; class?: string }>;
}): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const choices = await startChoices(teacher);
  const t = await getT("games");
  const { set: setId, class: classId } = await searchParams;
  const draft = firstDraft(choices, { setId, classId, locale: await requestLocale(), seed: randomUUID() });
  return (
    <>
      <PageHeader title={t("start.title")} />
      {choices.sets.length > 0 ? (
        <StartForm choices={choices} first={draft} />
      ) : (
        <FirstSteps teacher={teacher} hasSet={false} />
      )}
    </>
  );
}
