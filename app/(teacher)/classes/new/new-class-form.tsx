"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDraftKey } from "@/app/_ui/drafts/draft";
import { DraftFields } from "@/app/_ui/drafts/draft-fields";
import { Field } from "@/app/_ui/field";
import { Form, SubmitButton } from "@/app/_ui/form";
import { ListPreview } from "@/app/_ui/list-preview/list-preview";
import { SourceInput } from "@/app/_ui/list-preview/source-input";
import { suggestedName } from "@/app/_ui/list-preview/suggested-name";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import { NameTags } from "../name-tags";
import { useRoster } from "../use-roster";

export function NewClassForm(): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const draftKey = useDraftKey();
  const { list, names, problems } = useRoster();
  const defaultName = suggestedName(list) || t("new.defaultName");
  const submit = async (fields: Record<string, FormDataEntryValue>): Promise<void> => {
    const name = String(fields.name).trim() || defaultName;
    const { id } = await api("POST", "/api/classes", { name, students: names }, { key: draftKey() });
    list.forgetDraft();
    router.push(`/classes/${id}`);
    router.refresh();
  };
  return (
    <Form action={action} onSubmit={submit} className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
      <div className="card flex min-w-0 flex-col gap-4 p-5">
        <DraftFields>
          <Field label={t("className")}>
            {(control) => (
              <input
                {...control}
                name="name"
                dir="auto"
                placeholder={defaultName}
                autoComplete="off"
                autoFocus
              />
            )}
          </Field>
        </DraftFields>
        <SourceInput list={list} />
        <Notice tone="problem">{action.problem}</Notice>
        <SubmitButton action={action} disabled={list.isReading || Boolean(list.failure)}>
          {t("new.submit")}
        </SubmitButton>
      </div>
      {list.layout && (
        <div className="card flex min-w-0 flex-col gap-4 p-5">
          <ListPreview list={list} summary={t("studentCount", { count: names.length })} problems={problems} />
          <NameTags label={t("asShown")} names={names} />
        </div>
      )}
    </Form>
  );
}
