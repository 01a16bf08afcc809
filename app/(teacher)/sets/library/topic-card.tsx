"use client";

import { Check, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Emoji } from "@/app/_ui/emoji";
import { Notice } from "@/app/_ui/notice";
import { PlayNowButton } from "@/app/_ui/play-now/play-now-button";
import { useAction } from "@/app/_ui/use-action";
import { WordText } from "@/app/_ui/word-text";
import { api } from "@/lib/client/api";
import type { LanguagePair } from "@/lib/sets/starter/language-pair";
import type { TopicSummary } from "@/lib/sets/starter/library";
import type { StarterSet } from "@/lib/sets/starter/starter-set";
import { TopicWords } from "./topic-words";

export function TopicCard({ topic, pair }: { topic: TopicSummary; pair: LanguagePair }): ReactNode {
  const { t } = useTranslation("library");
  const router = useRouter();
  const action = useAction();
  const headingId = useId();
  const [opened, setOpened] = useState<StarterSet>();
  const [addedId, setAddedId] = useState<string>();
  const ownId = topic.copyId ?? addedId;
  const request = { topic: topic.id, ...pair };

  const open = async (): Promise<void> => setOpened(await api("POST", "/api/library/words", request));
  const add = async (): Promise<string> => (await api("POST", "/api/library", request)).id;
  const addOrOpen = async (): Promise<void> => {
    const id = await add();
    if (ownId) router.push(`/sets/${id}`);
    else setAddedId(id);
  };

  // Adding and opening are one button, so that the keyboard's place is kept when one becomes the other.
  const actions = (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <PlayNowButton source={{ kind: "topic", ...request }} title={topic.title} />
        <Button aria-describedby={headingId} onClick={() => action.run(addOrOpen)}>
          {ownId ? <Check aria-hidden className="text-good" /> : <Plus aria-hidden />}
          {ownId ? t("open") : t("add")}
        </Button>
      </div>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">{addedId && t("added", { title: topic.setTitle })}</Notice>
    </div>
  );

  return (
    <section aria-labelledby={headingId} className="card flex min-w-0 flex-col gap-2 p-5">
      <div className="flex items-start justify-between gap-2">
        <p aria-hidden className="text-3xl">
          <Emoji isLazy emoji={[...new Set(topic.excerpt.map(({ emoji }) => emoji))].join(" ")} />
        </p>
        <span className="rounded-full bg-accent-wash px-2 py-0.5 text-sm font-bold text-accent-deep">
          {topic.level}
        </span>
      </div>
      <h3 id={headingId} className="text-xl font-black">
        {topic.title}
      </h3>
      <p data-excerpt className="flex">
        <WordText language={pair.language} className="grow truncate text-ink-soft">
          {topic.excerpt.map(({ term }) => term).join(" · ")}
        </WordText>
      </p>
      <button
        type="button"
        className="link mb-1 self-start"
        aria-describedby={headingId}
        onClick={() => action.run(open)}
      >
        {t("see", { count: topic.wordCount })}
      </button>
      {actions}
      {opened && (
        <Dialog isWide title={topic.title} onClose={() => setOpened(undefined)}>
          {actions}
          <TopicWords set={opened} />
          <p className="text-sm text-ink-soft">{t("modelWritten")}</p>
        </Dialog>
      )}
    </section>
  );
}
