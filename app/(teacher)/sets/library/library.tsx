"use client";

import { useRouter } from "next/navigation";
import { useEffect, useOptimistic, useRef, useState, useTransition, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Field } from "@/app/_ui/field";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { LEXICON_LEVELS, TOPIC_GROUPS } from "@/lib/lexicon/concept";
import { LIMITS } from "@/lib/limits";
import type { LanguagePair } from "@/lib/sets/starter/language-pair";
import type { TopicSummary } from "@/lib/sets/starter/library";
import { PairFields, type NamedLanguage } from "./pair-fields";
import { TopicCard } from "./topic-card";

interface Props {
  pair: LanguagePair;
  search: string;
  languages: NamedLanguage[];
  topics: TopicSummary[];
}

const TYPING_PAUSE_MS = 250;

export function Library({ pair: shown, search: searched, languages, topics }: Props): ReactNode {
  const { t } = useTranslation("library");
  const router = useRouter();
  const isHydrated = useHydrated();
  const [isLoading, startTransition] = useTransition();
  const [pair, setPair] = useOptimistic(shown);
  const [search, setSearch] = useState(searched);
  const [level, setLevel] = useState("");
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  const load = (wanted: LanguagePair, text: string): void => {
    clearTimeout(pause.current);
    startTransition(() => {
      setPair(wanted);
      const query = new URLSearchParams({
        language: wanted.language,
        translation: wanted.translationLanguage,
      });
      if (text) query.set("search", text);
      router.replace(`?${query}`, { scroll: false });
    });
  };
  const type = (text: string): void => {
    setSearch(text);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => load(pair, text), TYPING_PAUSE_MS);
  };
  // The easiest topics come first under each heading.
  const listed = (level ? [level] : [...LEXICON_LEVELS]).flatMap((wanted) =>
    topics.filter((topic) => topic.level === wanted),
  );
  const groups = TOPIC_GROUPS.map((group) => ({ group, topics: listed.filter((it) => it.group === group) }));

  return (
    <>
      <fieldset disabled={!isHydrated} className="flex min-w-0 flex-wrap items-end gap-x-6 gap-y-3">
        <PairFields pair={pair} languages={languages} onChange={(wanted) => load(wanted, search)} />
        <Field label={t("cefr")}>
          {(control) => (
            <select {...control} value={level} onChange={({ target }) => setLevel(target.value)}>
              <option value="">{t("anyCefr")}</option>
              {LEXICON_LEVELS.map((it) => (
                <option key={it} value={it}>
                  {t(`cefrName.${it}`)}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={t("search")} className="min-w-48 flex-1">
          {(control) => (
            <input
              {...control}
              type="search"
              dir="auto"
              maxLength={LIMITS.nameLength}
              value={search}
              onChange={({ target }) => type(target.value)}
            />
          )}
        </Field>
      </fieldset>
      <p className="mt-3 text-sm text-ink-soft">{t("modelWritten")}</p>
      <p role="status" className="mt-3 font-bold">
        {listed.length > 0 ? t("topics", { number: listed.length }) : t("noTopics")}
      </p>
      {/* A card must not be played in the languages that have just been left. */}
      <fieldset disabled={!isHydrated || isLoading} aria-busy={isLoading} className="min-w-0">
        {groups
          .filter(({ topics }) => topics.length > 0)
          .map(({ group, topics }) => (
            <div key={group} className="mt-6">
              <h2 className="mb-3 text-2xl font-black">{t(`group.${group}`)}</h2>
              <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
                {topics.map((topic) => (
                  <TopicCard
                    key={[topic.id, shown.language, shown.translationLanguage].join()}
                    topic={topic}
                    pair={shown}
                  />
                ))}
              </div>
            </div>
          ))}
      </fieldset>
    </>
  );
}
