"use client";

import { UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Form, SubmitButton } from "@/app/_ui/form";
import { ListPreview } from "@/app/_ui/list-preview/list-preview";
import { SourceInput } from "@/app/_ui/list-preview/source-input";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { matchNames } from "@/lib/classes/match-names";
import { api } from "@/lib/client/api";
import { NameTags } from "../name-tags";
import { useRoster } from "../use-roster";

interface Props {
  classId: string;
  present: { name: string }[];
  removed: { name: string }[];
}

function Tick({
  isOn,
  onChange,
  children,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="flex items-center gap-2 font-bold">
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

function AddStudentsDialog({
  classId,
  present,
  removed,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const { list, names, problems } = useRoster();
  const [skipsKnown, setSkipsKnown] = useState(true);
  const [bringsBack, setBringsBack] = useState(true);
  const fresh = matchNames(names, present).unmatched;
  const students = skipsKnown ? fresh : names;
  const returning = matchNames(students, removed).matched.map(({ name }) => name);
  const submit = async (): Promise<void> => {
    await api("POST", `/api/classes/${classId}/students`, { students, bringsBack });
    list.forgetDraft();
    router.refresh();
    onClose();
  };
  return (
    <Dialog title={t("add.title")} onClose={onClose} isWide>
      <Form action={action} onSubmit={submit} className="grid items-start gap-6 lg:grid-cols-[2fr_3fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <SourceInput list={list} />
          {fresh.length < names.length && (
            <Tick isOn={skipsKnown} onChange={setSkipsKnown}>
              {t("add.skipKnown", { count: names.length - fresh.length })}
            </Tick>
          )}
          {returning.length > 0 && (
            <Tick isOn={bringsBack} onChange={setBringsBack}>
              <span className="min-w-0 wrap-anywhere">
                {t("add.bringBack", { names: new Intl.ListFormat(i18n.language).format(returning) })}
              </span>
            </Tick>
          )}
          <Notice tone="problem">{action.problem}</Notice>
          <SubmitButton action={action} disabled={list.isReading || students.length === 0}>
            {t("add.submit", { count: students.length })}
          </SubmitButton>
          <NameTags label={t("asShown")} names={students} />
        </div>
        <ListPreview list={list} summary={t("studentCount", { count: names.length })} problems={problems} />
      </Form>
    </Dialog>
  );
}

export function AddStudentsButton(props: Props): ReactNode {
  const { t } = useTranslation("classes");
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look={props.present.length > 0 ? "secondary" : "primary"} onClick={() => setIsOpen(true)}>
        <UserPlus aria-hidden />
        {t("add.title")}
      </Button>
      {isOpen && <AddStudentsDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
