"use client";

import { ArrowRightLeft, Ellipsis, Pencil, Undo2, UserMinus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { Notice } from "@/app/_ui/notice";
import { EmptyState } from "@/app/_ui/page-parts";
import { useAction } from "@/app/_ui/use-action";
import type { ClassSummary, SchoolClass } from "@/lib/classes/classes";
import type { StudentChange } from "@/lib/classes/students";
import { api } from "@/lib/client/api";
import { RenameDialog } from "./rename";

type Student = SchoolClass["students"][number];

interface Done {
  message: string;
  studentId: string;
  undo: StudentChange;
}

interface Props extends Pick<SchoolClass, "students" | "removed"> {
  classId: string;
  /** The classes that a student can move to. */
  others: ClassSummary[];
}

export function Students({ classId, students, removed, others }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const router = useRouter();
  const action = useAction();
  const [renaming, setRenaming] = useState<Student>();
  const [done, setDone] = useState<Done>();
  const change = (studentId: string, body: StudentChange, outcome?: Omit<Done, "studentId">): void =>
    action.run(async () => {
      await api("PATCH", `/api/classes/students/${studentId}`, body);
      setDone(outcome && { ...outcome, studentId });
      router.refresh();
    });
  return (
    <>
      {students.length === 0 && (
        <EmptyState title={t("student.emptyTitle")} detail={t("student.emptyDetail")} />
      )}
      <ul aria-label={t("student.list")} className="grid gap-2 empty:hidden sm:grid-cols-2 lg:grid-cols-4">
        {students.map(({ id, name }) => (
          <li key={id} className="card flex items-center justify-between gap-2 py-1.5 ps-4 pe-1.5 font-bold">
            <bdi className="min-w-0 wrap-anywhere">{name}</bdi>
            <Menu
              button={
                <Button
                  look="quiet"
                  size="small"
                  aria-label={t("student.actions", { name })}
                  aria-busy={action.isBusy}
                >
                  <Ellipsis aria-hidden />
                </Button>
              }
            >
              <MenuItem Icon={Pencil} onSelect={() => setRenaming({ id, name })}>
                {t("student.rename")}
              </MenuItem>
              {others.map((to) => (
                <MenuItem
                  key={to.id}
                  Icon={ArrowRightLeft}
                  onSelect={() =>
                    change(
                      id,
                      { classId: to.id },
                      { message: t("student.moved", { name, to: to.name }), undo: { classId } },
                    )
                  }
                >
                  {t("student.move", { to: to.name })}
                </MenuItem>
              ))}
              <MenuItem
                Icon={UserMinus}
                onSelect={() =>
                  change(
                    id,
                    { isRemoved: true },
                    { message: t("student.removed", { name }), undo: { isRemoved: false } },
                  )
                }
              >
                {t("student.remove")}
              </MenuItem>
            </Menu>
          </li>
        ))}
      </ul>
      {removed.length > 0 && (
        <details>
          <summary className="font-extrabold text-ink-soft">
            {t("student.removedList", { count: removed.length })}
          </summary>
          <ul className="mt-2 flex flex-wrap gap-2">
            {removed.map(({ id, name }) => (
              <li key={id}>
                <Button size="small" onClick={() => change(id, { isRemoved: false })}>
                  <Undo2 aria-hidden />
                  {t("student.bringBack", { name })}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <div className="sticky bottom-4 flex flex-col gap-2 empty:hidden">
        <Notice tone="problem">{action.problem}</Notice>
        <Notice tone="done">
          {done && (
            <div className="flex items-center justify-between gap-2">
              {done.message}
              <Button
                size="small"
                className="-my-1.5 shrink-0 text-ink"
                onClick={() => change(done.studentId, done.undo)}
              >
                <Undo2 aria-hidden />
                {t("student.undo")}
              </Button>
            </div>
          )}
        </Notice>
      </div>
      {renaming && (
        <RenameDialog
          title={t("student.rename")}
          label={t("student.name")}
          name={renaming.name}
          path={`/api/classes/students/${renaming.id}`}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  );
}
