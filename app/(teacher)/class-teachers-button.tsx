"use client";

import { Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { Form, SubmitButton } from "@/app/_ui/form";
import { Notice } from "@/app/_ui/notice";
import { toggled } from "@/app/_ui/toggled";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { Member, StaffedClass } from "@/lib/departments/members";
import { memberLabel } from "./member-label";

interface Props {
  staffed: StaffedClass;
  members: Member[];
  /** Whoever is looking. */
  accountId: string;
  /** The button is one of many, and not on the class's own page. */
  isInList?: boolean;
}

function TeachersForm({
  staffed: { id: classId, teachers },
  members,
  accountId,
  isInList,
  onSaved,
}: Props & { onSaved: () => void }): ReactNode {
  const { t } = useTranslation("department");
  const router = useRouter();
  const action = useAction();
  const [chosen, setChosen] = useState(teachers);
  const remove = teachers.filter((id) => !chosen.includes(id));
  const isGivingUp = remove.includes(accountId);
  const submit = async (): Promise<void> => {
    const add = chosen.filter((id) => !teachers.includes(id));
    await api("PATCH", `/api/classes/${classId}/teachers`, { add, remove });
    if (isGivingUp && !isInList) router.replace("/classes");
    router.refresh();
    onSaved();
  };
  return (
    <Form action={action} onSubmit={submit} className="flex flex-col gap-4">
      <p className="text-ink-soft">{t("teachers.detail")}</p>
      <ul className="max-h-80 overflow-y-auto">
        {members.map((member) => (
          <li key={member.id}>
            <label className="flex min-h-11 cursor-pointer items-center gap-3 rounded-xl px-2 font-bold wrap-anywhere hover:bg-paper-deep">
              <input
                type="checkbox"
                className="size-5 shrink-0 accent-accent"
                checked={chosen.includes(member.id)}
                onChange={() => setChosen(toggled(chosen, member.id))}
              />
              <bdi>{memberLabel(member, members)}</bdi>
            </label>
          </li>
        ))}
      </ul>
      <Notice tone="note">{members.length === 1 && t("teachers.noColleagues")}</Notice>
      <Notice tone="note">
        {remove.length > 0 && chosen.length > 0 && t(isGivingUp ? "teachers.givingUp" : "teachers.removing")}
      </Notice>
      <Notice tone="problem">{action.problem}</Notice>
      <SubmitButton action={action}>{t("save")}</SubmitButton>
    </Form>
  );
}

/** Opens the list of colleagues, to tick those who teach a class. */
export function ClassTeachersButton(props: Props): ReactNode {
  const { t } = useTranslation("department");
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const { staffed, isInList } = props;
  return (
    <>
      <Button
        size={isInList ? "small" : "normal"}
        aria-label={isInList ? `${t("members.title")}: ${staffed.name}` : undefined}
        onClick={() => setIsOpen(true)}
      >
        <Users aria-hidden />
        {t("members.title")}
      </Button>
      {isOpen && (
        <Dialog title={t("teachers.title", { name: staffed.name })} onClose={close}>
          <TeachersForm {...props} onSaved={close} />
        </Dialog>
      )}
    </>
  );
}
