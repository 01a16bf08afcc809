"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useMemo, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDraftKey, useDraftPart } from "@/app/_ui/drafts/draft";
import { DraftFields } from "@/app/_ui/drafts/draft-fields";
import { Form, SubmitButton } from "@/app/_ui/form";
import { ListHelpButton, ListHelpSection, useListHelp } from "@/app/_ui/help/list-help";
import { ListPreview } from "@/app/_ui/list-preview/list-preview";
import { SourceInput } from "@/app/_ui/list-preview/source-input";
import { useList } from "@/app/_ui/list-preview/use-list";
import { useRecognisedLanguages } from "@/app/_ui/list-preview/use-recognised-languages";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { collectWords } from "@/lib/import/collect-words";
import { newSetLanguages } from "@/lib/import/likely-languages";
import { forOneSet } from "@/lib/import/one-set";
import type { ListLanguages } from "@/lib/import/sheet";
import { withOwnModes } from "@/lib/sets/help/filled-import";
import { importInParts } from "@/lib/sets/import-in-parts";
import type { Folder } from "@/lib/sets/shelf/folders";
import { DetailsFields, readDetails } from "../details-fields";
import { useChosenLanguages } from "../use-chosen-languages";

export function NewSetForm({ start, folder }: { start: ListLanguages; folder: Folder }): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const action = useAction();
  const draftKey = useDraftKey();
  const { chosen, readAs, choose } = useChosenLanguages(start);
  useDraftPart("languages", Object.keys(chosen).length > 0 ? chosen : undefined, choose);
  const wantsGame = useRef(false);
  const list = useList("words", readAs, !chosen.language);
  const isChosen = chosen.language !== undefined && chosen.translationLanguage !== undefined;
  const recognised = useRecognisedLanguages(isChosen ? undefined : list.layout);
  const languages = useMemo(
    () => ({ ...(list.layout ? newSetLanguages(list.layout, start, recognised.value) : start), ...chosen }),
    [list.layout, start, recognised.value, chosen],
  );
  const hasTranslations = Boolean(languages.translationLanguage);
  const { layout, words, problems } = useMemo(() => {
    const layout = list.layout && forOneSet(list.layout, hasTranslations);
    return { layout, ...(layout ? collectWords(layout, languages) : { words: [], problems: [] }) };
  }, [list.layout, languages, hasTranslations]);
  const help = useListHelp(
    list,
    useMemo(() => words.map((word) => withOwnModes(word)), [words]),
    languages,
    chosen,
  );
  const hasList = list.isReading || Boolean(layout ?? list.failure);
  const isBlocked = list.isReading || recognised.isAwaited || help.isAwaited || Boolean(list.failure);

  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const set = {
      ...readDetails(fields, { ...languages, translationLanguage: help.translationLanguage }),
      folder,
      entries: words.map((word, index) => ({ ...word, ...help.changes.get(index) })),
    };
    const { sets } = await importInParts({ into: "new", set }, (part) =>
      api("POST", "/api/sets/import", part, { key: draftKey() }),
    );
    const id = sets[0]?.id;
    list.forgetDraft();
    router.push(wantsGame.current && words.length > 0 ? `/games/new?set=${id}` : `/sets/${id}`);
  };

  return (
    <Form action={action} onSubmit={submit} className="card flex flex-col gap-4 p-5">
      <DraftFields className="grid gap-4 sm:grid-cols-2 lg:grid-cols-[3fr_3fr_3fr_2fr_2fr] lg:*:first:col-span-1">
        <DetailsFields languages={languages} onLanguages={(change) => choose(change, languages)} />
      </DraftFields>
      <div className="grid items-start gap-x-8 gap-y-4 lg:grid-cols-[2fr_3fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <SourceInput
            list={list}
            wording={{
              label: t("new.words"),
              hint: t(hasTranslations ? "new.hint" : "new.hintDefinitions"),
              sample: t(hasTranslations ? "new.sample" : "new.sampleDefinitions"),
            }}
          />
          {words.length > 0 && <ListHelpButton help={help} />}
          <Notice tone="problem">{action.problem}</Notice>
          <div className="flex flex-wrap gap-3">
            {hasList && (
              <SubmitButton action={action} disabled={isBlocked} onClick={() => (wantsGame.current = true)}>
                <Play aria-hidden className="fill-white" />
                {t("new.play")}
              </SubmitButton>
            )}
            <SubmitButton
              action={action}
              look="secondary"
              disabled={isBlocked}
              onClick={() => (wantsGame.current = false)}
            >
              {t(hasList ? "new.edit" : "new.table")}
            </SubmitButton>
          </div>
        </div>
        {layout ? (
          <div className="flex min-w-0 flex-col gap-5">
            <ListHelpSection help={help} />
            <ListPreview
              list={{ ...list, layout }}
              summary={t("new.understood", { count: words.length })}
              problems={problems}
              languages={languages}
            />
          </div>
        ) : (
          <p className="grid place-items-center self-stretch rounded-xl bg-paper p-6 text-center text-ink-soft">
            {t("new.nothingYet")}
          </p>
        )}
      </div>
    </Form>
  );
}
