"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "@/app/_ui/form";
import { ListPreview } from "@/app/_ui/list-preview/list-preview";
import { SourceInput } from "@/app/_ui/list-preview/source-input";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import type { Matches } from "./use-matches";
import type { useRoster } from "./use-roster";

interface Props {
  roster: ReturnType<typeof useRoster>;
  matches: Matches;
  submit: string;
  changesNothing: boolean;
  onSubmit: () => Promise<void>;
  /** What the list will do. */
  children: ReactNode;
}

/** A box for a list of names, beside what saving it will do. */
export function RosterForm({
  roster: { list, names, problems },
  matches,
  submit,
  changesNothing,
  onSubmit,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(["year", "classes"]);
  const action = useAction();
  const save = async (): Promise<void> => {
    await onSubmit();
    list.forgetDraft();
  };
  return (
    <Form action={action} onSubmit={save} className="grid items-start gap-6 lg:grid-cols-[2fr_3fr]">
      <div className="flex min-w-0 flex-col gap-4">
        <SourceInput list={list} />
        <Notice tone="problem">{action.problem}</Notice>
        <Notice tone="note">{matches.isUndecided && t("match.undecided")}</Notice>
        <SubmitButton action={action} disabled={list.isReading || matches.isUndecided || changesNothing}>
          {submit}
        </SubmitButton>
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        {children}
        {names.length > 0 && <hr className="border-line" />}
        <ListPreview
          list={list}
          summary={t("classes:studentCount", { count: names.length })}
          problems={problems}
        />
      </div>
    </Form>
  );
}
