"use client";

import { Check, LoaderCircle, Play, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Emoji } from "@/app/_ui/emoji";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { WordText } from "@/app/_ui/word-text";
import { api } from "@/lib/client/api";
import type { StarterSet, TopicId } from "@/lib/sets/starter/starter-set";
import { TopicWords } from "./topic-words";

export interface Topic {
  id: TopicId;
  set: StarterSet;
  /** The teacher's own set of these words, if they have one. */
  copyId: string | undefined;
}

const TASTERS = 5;

export function TopicCard({ topic: { id: topic, set, copyId } }: { topic: Topic }): ReactNode {
  const { t } = useTranslation("library");
  const router = useRouter();
  const action = useAction();
  const headingId = useId();
  const [isOpen, setOpen] = useState(false);
  const [addedId, setAddedId] = useState<string>();
  const ownId = copyId ?? addedId;
  const { language, translationLanguage, entries } = set;
  const tasters = entries.filter(({ emoji }) => emoji).slice(0, TASTERS);

  const add = async (): Promise<string> =>
    (await api("POST", "/api/library", { topic, language, translationLanguage })).id;
  const play = async (): Promise<void> => router.push(`/games/new?set=${await add()}`);
  const addOrOpen = async (): Promise<void> => {
    const id = await add();
    if (ownId) router.push(`/sets/${id}`);
    else setAddedId(id);
  };

  // Adding and opening are one button, so that the keyboard's place is kept when one becomes the other.
  const actions = (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <Button look="primary" aria-describedby={headingId} onClick={() => action.run(play)}>
          {action.isBusy ? <LoaderCircle aria-hidden className="animate-spin" /> : <Play aria-hidden />}
          {t("play")}
        </Button>
        <Button aria-describedby={headingId} onClick={() => action.run(addOrOpen)}>
          {ownId ? <Check aria-hidden className="text-good" /> : <Plus aria-hidden />}
          {ownId ? t("open") : t("add")}
        </Button>
      </div>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{addedId && t("added", { title: set.title })}</Notice>
    </div>
  );

  return (
    <section aria-labelledby={headingId} className="card flex min-w-0 flex-col gap-2 p-5">
      <p aria-hidden className="text-3xl">
        <Emoji emoji={tasters.map(({ emoji }) => emoji).join(" ")} />
      </p>
      <h2 id={headingId} className="text-xl font-black">
        {t(`topic.${topic}`)}
      </h2>
      <p data-excerpt className="flex">
        <WordText language={language} className="grow truncate text-ink-soft">
          {tasters.map(({ term }) => term).join(" · ")}
        </WordText>
      </p>
      <button
        type="button"
        className="link mb-1 self-start"
        aria-describedby={headingId}
        onClick={() => setOpen(true)}
      >
        {t("see", { count: entries.length })}
      </button>
      {actions}
      {isOpen && (
        <Dialog isWide title={t(`topic.${topic}`)} onClose={() => setOpen(false)}>
          {actions}
          <TopicWords set={set} />
          <p className="text-sm text-ink-soft">{t("modelWritten")}</p>
        </Dialog>
      )}
    </section>
  );
}
