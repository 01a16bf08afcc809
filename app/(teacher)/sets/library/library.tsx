"use client";

import { ArrowLeftRight } from "lucide-react";
import { useRouter } from "next/navigation";
import { useOptimistic, useTransition, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { starterLanguageOf, type LanguagePair, type StarterLanguage } from "@/lib/sets/starter/starter-word";
import { TopicCard, type Topic } from "./topic-card";

interface Props {
  pair: LanguagePair;
  languages: { tag: StarterLanguage; name: string }[];
  topics: Topic[];
}

export function Library({ pair: shown, languages, topics }: Props): ReactNode {
  const { t } = useTranslation("library");
  const router = useRouter();
  const isHydrated = useHydrated();
  const [isLoading, startTransition] = useTransition();
  const [pair, setPair] = useOptimistic(shown);

  /** Choosing the language that the other side has swaps the sides. */
  const choose = (language: StarterLanguage, translation: StarterLanguage | ""): void =>
    startTransition(() => {
      const translationLanguage = translation === language ? pair.language : translation;
      setPair({ language, translationLanguage });
      const query = new URLSearchParams({ language, translation: translationLanguage });
      router.replace(`?${query}`, { scroll: false });
    });
  const optionsBut = (excluded?: StarterLanguage): ReactNode =>
    languages
      .filter(({ tag }) => tag !== excluded)
      .map(({ tag, name }) => (
        <option key={tag} value={tag}>
          {name}
        </option>
      ));

  return (
    <>
      <div className="mb-6 flex flex-wrap items-end gap-x-8 gap-y-3">
        <fieldset disabled={!isHydrated} className="flex w-full max-w-lg min-w-0 items-end gap-1">
          <Field label={t("language")} className="flex-1">
            {(control) => (
              <select
                {...control}
                value={pair.language}
                onChange={({ target }) =>
                  choose(starterLanguageOf(target.value) ?? pair.language, pair.translationLanguage)
                }
              >
                {optionsBut()}
              </select>
            )}
          </Field>
          <Button
            look="quiet"
            size="small"
            className="mb-1"
            aria-label={t("swap")}
            disabled={!pair.translationLanguage}
            onClick={() => choose(pair.translationLanguage || pair.language, pair.language)}
          >
            <ArrowLeftRight aria-hidden />
          </Button>
          <Field label={t("translationLanguage")} className="flex-1">
            {(control) => (
              <select
                {...control}
                value={pair.translationLanguage}
                onChange={({ target }) => choose(pair.language, starterLanguageOf(target.value) ?? "")}
              >
                {optionsBut(pair.language)}
                <option value="">{t("noTranslations")}</option>
              </select>
            )}
          </Field>
        </fieldset>
        <p className="min-w-64 flex-1 text-sm text-ink-soft">{t("modelWritten")}</p>
      </div>
      {/* A card must not be played in the languages that have just been left. */}
      <fieldset
        disabled={!isHydrated || isLoading}
        aria-busy={isLoading}
        className="grid min-w-0 gap-4 sm:grid-cols-2 lg:grid-cols-3"
      >
        {topics.map((topic) => (
          <TopicCard key={[topic.id, shown.language, shown.translationLanguage].join()} topic={topic} />
        ))}
      </fieldset>
    </>
  );
}
