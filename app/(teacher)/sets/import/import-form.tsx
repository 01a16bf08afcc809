"use client";

import { useRouter } from "next/navigation";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDraftPart } from "@/app/(teacher)/drafts/draft";
import { api } from "@/app/_ui/api";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { LIMITS } from "@/lib/limits";
import type { ImportResult } from "@/lib/words/import-words";
import { collectWords } from "@/lib/words/import/collect-words";
import { likelyLanguages } from "@/lib/words/import/likely-languages";
import type { Languages } from "@/lib/words/import/sheet";
import { LanguageField } from "../language-field";
import { byTopic, importRequest, type Destination, type TargetSet } from "./destination";
import { Outcome } from "./outcome";
import { ListPreview } from "./preview/list-preview";
import { SourceInput } from "./preview/source-input";
import { suggestedName } from "./preview/suggested-name";
import { useList } from "./preview/use-list";

interface Props {
  sets: TargetSet[];
  /** The id of the set to start with. */
  into?: string;
  /** The languages of the teacher's last set. */
  usual: Languages;
}

function ImportForm({
  sets,
  into,
  usual,
  onDone,
}: Props & { onDone: (result: ImportResult) => void }): ReactNode {
  const { t } = useTranslation(["import", "sets"]);
  const action = useAction();
  const [where, setWhere] = useState(into ?? "new");
  const [typedTitle, setTypedTitle] = useState<string>();
  const [chosen, setChosen] = useState<Partial<Languages>>({});
  const target = sets.find(({ id }) => id === where);
  const assumed = target ?? { ...usual, ...chosen };
  const list = useList("words", assumed);
  const { layout } = list;
  const isTyped = typeof list.input === "string" && list.input !== "";
  const draft = useMemo(() => ({ where, typedTitle, chosen }), [where, typedTitle, chosen]);
  useDraftPart("destination", isTyped ? draft : undefined, (kept) => {
    setWhere(kept.where);
    setTypedTitle(kept.typedTitle);
    setChosen(kept.chosen);
  });

  const likely = useMemo(() => (layout ? likelyLanguages(layout, usual) : usual), [layout, usual]);
  const { language, translationLanguage } = target ?? { ...likely, ...chosen };
  const hasTopics = layout?.roles.includes("topic") ?? false;
  const destination: Destination = target ?? (where === "topics" && hasTopics ? "topics" : "new");
  const isSplit = destination === "topics";
  const { words, problems } = useMemo(
    () =>
      layout ? collectWords(layout, { language, translationLanguage }, isSplit) : { words: [], problems: [] },
    [layout, language, translationLanguage, isSplit],
  );

  const suggested = suggestedName(list);
  const title = (typedTitle ?? suggested).trim() || t("page.defaultTitle");
  const topics = useMemo(() => (hasTopics ? byTopic(words, title) : []), [hasTopics, words, title]);
  const total = isSplit
    ? topics.reduce((most, { entries }) => Math.max(most, entries.length), 0)
    : words.length;
  const isTooLong = total > LIMITS.setWords;
  // A set without a translation language shows no translations, so they would seem to be lost.
  const lacksLanguage = !translationLanguage && words.some((word) => word.translation);

  const submit = async (): Promise<void> => {
    const request = importRequest(destination, words, title, { language, translationLanguage });
    const result = await api<ImportResult>("POST", "/api/sets/import", request);
    list.forgetDraft();
    onDone(result);
  };
  const languageField = (side: keyof Languages, value: string): ReactNode => (
    <LanguageField
      label={t(`sets:detail.${side}`)}
      emptyLabel={t(side === "language" ? "sets:language.choose" : "sets:language.none")}
      isRequired={side === "language" || lacksLanguage}
      value={value}
      onChange={(tag) => setChosen({ ...chosen, [side]: tag })}
    />
  );

  return (
    <Form action={action} onSubmit={submit} className="flex flex-col gap-5">
      <div className="card grid items-start gap-x-8 gap-y-5 p-5 lg:grid-cols-2">
        <SourceInput list={list} />
        <div className="grid gap-3 sm:grid-cols-2">
          <Field label={t("page.into")} className={target ? "col-span-full" : ""}>
            {(control) => (
              <select
                {...control}
                value={target?.id ?? (isSplit ? "topics" : "new")}
                onChange={({ target }) => setWhere(target.value)}
              >
                <option value="new">{t("page.newSet")}</option>
                <option value="topics" disabled={!hasTopics}>
                  {hasTopics ? t("page.topics", { count: topics.length }) : t("page.noTopics")}
                </option>
                {sets.length > 0 && (
                  <optgroup label={t("page.ownSets")}>
                    {sets.map(({ id, title }) => (
                      <option key={id} value={id}>
                        {title}
                      </option>
                    ))}
                  </optgroup>
                )}
              </select>
            )}
          </Field>
          {!target && (
            <>
              <Field label={t(isSplit ? "page.restTitle" : "sets:detail.title")}>
                {(control) => (
                  <input
                    {...control}
                    dir="auto"
                    placeholder={t("page.defaultTitle")}
                    value={typedTitle ?? suggested}
                    onChange={({ target }) => setTypedTitle(target.value)}
                  />
                )}
              </Field>
              {languageField("language", language)}
              {languageField("translationLanguage", translationLanguage)}
            </>
          )}
          <div className="col-span-full flex flex-col gap-3">
            {destination !== "new" && (
              <p className="text-sm text-ink-soft">{t(isSplit ? "page.updatesTopics" : "page.updates")}</p>
            )}
            <Notice tone="note">
              {lacksLanguage && t(target ? "page.setLacksLanguage" : "page.lacksLanguage")}
            </Notice>
            <Notice tone="problem">
              {isTooLong ? t("tooManyWords", { limit: LIMITS.setWords, total }) : action.problem}
            </Notice>
            <SubmitButton
              action={action}
              size="large"
              disabled={list.isReading || words.length === 0 || isTooLong}
            >
              {words.length > 0 ? t("page.submit", { count: words.length }) : t("page.submitNothing")}
            </SubmitButton>
          </div>
        </div>
      </div>
      {layout && (
        <div className="card p-5">
          <ListPreview
            list={list}
            summary={t("page.found", { count: words.length })}
            problems={problems}
            languages={{ language, translationLanguage }}
          />
        </div>
      )}
    </Form>
  );
}

export function ImportPage(props: Props): ReactNode {
  const router = useRouter();
  const [result, setResult] = useState<ImportResult>();
  if (result) return <Outcome result={result} onAgain={() => setResult(undefined)} />;
  return (
    <ImportForm
      {...props}
      onDone={(done) => {
        setResult(done);
        router.refresh();
      }}
    />
  );
}
