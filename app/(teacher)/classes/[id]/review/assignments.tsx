"use client";

import { CalendarClock, Plus, Share2, Undo2, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { GapsWarning } from "@/app/_ui/help/gaps-warning";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { api } from "@/lib/client/api";
import type { Assignment } from "@/lib/review/assignments";
import { AssignDialog, isoDay, type SetChoice } from "./assign-dialog";
import { PracticeLinkDialog } from "./share-dialog";

interface Props {
  classId: string;
  assignments: (Assignment & { dueText: string })[];
  sets: SetChoice[];
  address: string;
  /** Shown before a link is shared. */
  warning: ReactNode;
}

type Open = { dialog: "new" } | { dialog: "date" | "share"; assignment: Assignment };

export function Assignments({ classId, assignments, sets, address, warning }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const isHydrated = useHydrated();
  const [open, setOpen] = useState<Open>();
  const [withdrawn, setWithdrawn] = useState<Assignment>();
  const unassigned = sets.filter((set) => !assignments.some(({ id }) => id === set.id));
  const assign = async (setId: string, dueOn: string | null): Promise<void> => {
    await api("PUT", `/api/review/classes/${classId}/sets/${setId}`, { dueOn });
    setWithdrawn(undefined);
    router.refresh();
  };
  const withdraw = async (assignment: Assignment): Promise<void> => {
    await api("DELETE", `/api/review/classes/${classId}/sets/${assignment.id}`);
    setWithdrawn(assignment);
    router.refresh();
  };
  const close = (): void => setOpen(undefined);
  return (
    <section className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-2xl font-black">{t("assign.list")}</h2>
        {unassigned.length > 0 ? (
          <Button look="primary" disabled={!isHydrated} onClick={() => setOpen({ dialog: "new" })}>
            <Plus aria-hidden />
            {t("assign.title")}
          </Button>
        ) : (
          <ButtonLink href="/sets/new">{t("assign.makeSet")}</ButtonLink>
        )}
      </div>
      {assignments.length === 0 && <p className="card p-4 text-ink-soft">{t("assign.none")}</p>}
      <ul className="flex flex-col gap-2 empty:hidden">
        {assignments.map((assignment) => (
          <li key={assignment.id} className="card flex flex-wrap items-center gap-2 px-4 py-3">
            <div className="min-w-0 grow">
              <bdi className="text-lg font-black wrap-anywhere">{assignment.title}</bdi>
              <p className="text-sm text-ink-soft">{t("assign.words", { number: assignment.wordCount })}</p>
            </div>
            <Button onClick={() => setOpen({ dialog: "date", assignment })}>
              <CalendarClock aria-hidden />
              {assignment.dueOn === null ? t("assign.noDate") : t("assign.due", { date: assignment.dueText })}
            </Button>
            <Button onClick={() => setOpen({ dialog: "share", assignment })}>
              <Share2 aria-hidden />
              {t("share.title")}
            </Button>
            <Button look="quiet" onClick={() => action.run(() => withdraw(assignment))}>
              <X aria-hidden />
              {t("assign.withdraw")}
            </Button>
            <GapsWarning setId={assignment.id} />
          </li>
        ))}
      </ul>
      <Notice tone="problem">{action.problem}</Notice>
      <Notice tone="done">
        {withdrawn && (
          <div className="flex items-center justify-between gap-2">
            {t("assign.withdrawn", { title: withdrawn.title })}
            <Button
              size="small"
              className="-my-1.5 shrink-0 text-ink"
              onClick={() => action.run(() => assign(withdrawn.id, isoDay(withdrawn.dueOn)))}
            >
              <Undo2 aria-hidden />
              {t("student.undo")}
            </Button>
          </div>
        )}
      </Notice>
      {open?.dialog === "new" && (
        <AssignDialog sets={unassigned} dueOn={null} warns onAssign={assign} onClose={close} />
      )}
      {open?.dialog === "date" && (
        <AssignDialog
          sets={[open.assignment]}
          dueOn={open.assignment.dueOn}
          onAssign={assign}
          onClose={close}
        />
      )}
      {open?.dialog === "share" && (
        <PracticeLinkDialog
          setId={open.assignment.id}
          url={`${address}/review/sets/${open.assignment.id}`}
          title={open.assignment.title}
          onClose={close}
        >
          {warning}
        </PracticeLinkDialog>
      )}
    </section>
  );
}
