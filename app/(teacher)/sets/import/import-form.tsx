"use client";

import { useRouter } from "next/navigation";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { useDraftPart } from "@/app/_ui/drafts/draft";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { ListHelpButton, ListHelpSection, useListHelp } from "@/app/_ui/help/list-help";
import { giveTranslationLanguage } from "@/app/_ui/help/stored-set";
import { LanguageField } from "@/app/_ui/languages/language-field";
import { ListPreview } from "@/app/_ui/list-preview/list-preview";
import { SourceInput } from "@/app/_ui/list-preview/source-input";
import { suggestedName } from "@/app/_ui/list-preview/suggested-name";
import { useList } from "@/app/_ui/list-preview/use-list";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { ListLanguages } from "@/lib/import/sheet";
import { LIMITS } from "@/lib/limits";
import { byId } from "@/lib/sets/editor/changes";
import { filledImport, importedWords } from "@/lib/sets/help/filled-import";
import { importInParts } from "@/lib/sets/import-in-parts";
import type { ImportResult } from "@/lib/sets/import-words";
import { requestOf, type OfferAnswers, type SetChanges } from "@/lib/sets/reimport/compare";
import { withSeen } from "@/lib/sets/reimport/merge-import";
import { useChosenLanguages } from "../use-chosen-languages";
import { Offers } from "./changes/offers";
import { ChangeCounts, SetChangesRow } from "./changes/set-changes";
import { ShortList } from "./changes/short-list";
import { ClashDialog, findClashes, type Clashing } from "./clash-dialog";
import { ImportSummary } from "./outcome";
import { useImportPlan, type TargetSet } from "./use-import-plan";

interface Props {
  sets: TargetSet[];
  /** The id of the set to start with. */
  into?: string;
  /** The languages of the teacher's last set. */
  usual: ListLanguages;
}

function ImportForm({
  sets,
  into,
  usual,
  onDone,
}: Props & { onDone: (result: ImportResult) => void }): ReactNode {
  const { t } = useTranslation(["import", "sets", "shelf"]);
  const action = useAction();
  const [where, setWhere] = useState(into);
  const [typedTitle, setTypedTitle] = useState<string>();
  const { chosen, readAs, choose } = useChosenLanguages(usual);
  const [answers, setAnswers] = useState<OfferAnswers>({});
  const [savedShare, setSavedShare] = useState(0);
  const [clashing, setClashing] = useState<Clashing>();
  const target = sets.find(({ id }) => id === where);
  const list = useList("words", target ?? readAs, !target && !chosen.language);
  const { layout } = list;
  const isTyped = typeof list.input === "string" && list.input !== "";
  const draft = useMemo(() => ({ where, typedTitle, chosen }), [where, typedTitle, chosen]);
  useDraftPart("destination", isTyped ? draft : undefined, (kept) => {
    setWhere(kept.where);
    setTypedTitle(kept.typedTitle);
    choose(kept.chosen);
  });

  const suggested = suggestedName(list);
  const title = (typedTitle ?? suggested).trim() || t("page.defaultTitle");
  const wantsTopics = where === undefined ? undefined : where === "topics";
  const plan = useImportPlan(layout, { target, wantsTopics, title, chosen, usual, answers });
  const { words, problems, topicCount, similar, comparison } = plan;
  const { languages } = plan.list;
  const { language, translationLanguage } = languages;
  const help = useListHelp(
    list,
    useMemo(() => importedWords(comparison), [comparison]),
    languages,
    chosen,
  );
  const isSplit = plan.list.into === "topics";
  const updatesSets = words.length > 0 && comparison.sets.some(({ set }) => set);
  const hasChanges = updatesSets || (words.length > 0 && (isSplit || comparison.setOffers.length > 0));

  const total = Math.max(0, ...comparison.sets.map(({ drafts, left }) => drafts.length + left.length));
  const obstacle = [
    isSplit &&
      topicCount > LIMITS.importedSets &&
      t("sets:problem.tooManySets", { limit: LIMITS.importedSets, total: topicCount }),
    total > LIMITS.setWords && t("tooManyWords", { limit: LIMITS.setWords, total }),
    target && similar.isCurrent && plan.list.into === "new" && t("page.setIsGone"),
  ].find(Boolean);
  // A set without a translation language shows no translations, so they would seem to be lost.
  const lacksLanguage = !translationLanguage && words.some((word) => word.translation);

  const withHelp = { language, translationLanguage: help.translationLanguage };
  const send = async (sets: SetChanges[]): Promise<void> => {
    try {
      const request = requestOf({ ...plan.list, languages: withHelp }, { ...comparison, sets });
      const result = await importInParts(request, (part, share) => {
        setSavedShare(share);
        return api("POST", "/api/sets/import", part);
      });
      list.forgetDraft();
      onDone(result);
    } catch (error) {
      const found = await findClashes(error, sets);
      setClashing(found);
      if (found) return;
      // Some of the list may have been saved, and the next try must add only the rest.
      similar.refresh();
      throw error;
    }
  };
  const submit = async (): Promise<void> => {
    if (withHelp.translationLanguage !== translationLanguage) {
      for (const { set } of comparison.sets) {
        if (set) await giveTranslationLanguage(set.id, withHelp.translationLanguage);
      }
    }
    const { sets } = filledImport(comparison, help.changes);
    const previewed = byId(sets.flatMap(({ set }) => set?.entries ?? []));
    await send(sets.map((it) => ({ ...it, drafts: withSeen(it.drafts, previewed) })));
  };
  const languageField = (side: keyof ListLanguages, value: string): ReactNode => (
    <LanguageField
      label={t(`sets:detail.${side}`)}
      emptyLabel={t(side === "language" ? "sets:language.choose" : "sets:language.none")}
      isRequired={side === "language" || lacksLanguage}
      value={value}
      onChange={(tag) => choose({ [side]: tag }, languages)}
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
                <option value="topics" disabled={topicCount === 0}>
                  {topicCount > 0 ? t("page.topics", { count: topicCount }) : t("page.noTopics")}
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
            <p aria-live="polite" className="font-bold empty:hidden">
              {updatesSets && <ChangeCounts sets={comparison.sets} />}
            </p>
            <Notice tone="note">
              {lacksLanguage && t(target ? "page.setLacksLanguage" : "page.lacksLanguage")}
            </Notice>
            <Notice tone="note">
              {comparison.sets.some(({ set }) => set?.isShared) && t("shelf:import.reachesEveryone")}
            </Notice>
            <Notice tone="problem">{obstacle || (similar.problem ?? action.problem)}</Notice>
            <Notice tone="note">
              {savedShare > 0 &&
                t(action.isBusy ? "page.saving" : "page.partlySaved", {
                  percent: Math.round(100 * savedShare),
                })}
            </Notice>
            {similar.problem && <Button onClick={similar.refresh}>{t("source.retry")}</Button>}
            {words.length > 0 && <ListHelpButton help={help} />}
            <SubmitButton
              action={action}
              size="large"
              disabled={
                list.isReading ||
                plan.isRecognising ||
                help.isAwaited ||
                !similar.isCurrent ||
                Boolean(obstacle)
              }
            >
              {words.length > 0 ? t("page.submit", { count: words.length }) : t("page.submitNothing")}
            </SubmitButton>
          </div>
        </div>
      </div>
      <ListHelpSection help={help} className="card p-5" />
      {hasChanges && (
        <section
          aria-label={t("changes.title")}
          aria-busy={!similar.isCurrent}
          className="card flex flex-col gap-3 p-5"
        >
          <h2 className="text-xl font-black">{t("changes.title")}</h2>
          <Offers
            comparison={comparison}
            languages={languages}
            onAnswer={(key, isTaken) => setAnswers({ ...answers, [key]: isTaken })}
          />
          <ShortList items={comparison.sets}>
            {(changes) => (
              <SetChangesRow
                key={changes.set?.id}
                changes={changes}
                languages={languages}
                startsOpen={!isSplit && updatesSets}
              />
            )}
          </ShortList>
          {updatesSets && <p className="text-sm text-ink-soft">{t("page.updates")}</p>}
        </section>
      )}
      {layout && (
        <div className="card p-5">
          <ListPreview
            list={list}
            summary={t("page.found", { count: words.length })}
            problems={problems}
            languages={languages}
          />
        </div>
      )}
      {clashing && (
        <ClashDialog
          clashing={clashing}
          onSettled={(sets) => {
            setClashing(undefined);
            action.run(() => send(sets));
          }}
          onClose={() => {
            setClashing(undefined);
            similar.refresh();
          }}
        />
      )}
    </Form>
  );
}

export function ImportPage(props: Props): ReactNode {
  const router = useRouter();
  const [result, setResult] = useState<ImportResult>();
  if (result) return <ImportSummary result={result} onAgain={() => setResult(undefined)} />;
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
