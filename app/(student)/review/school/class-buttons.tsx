"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import type { LinkedStudent } from "@/lib/auth/school/identities";
import { api } from "@/lib/client/api";

interface Props {
  students: LinkedStudent[];
  /** The one whose page this is. Without it, the buttons are the page's main choice. */
  currentId?: string;
  next: string;
}

/** The classes that a school account opens. */
export function ClassButtons({ students, currentId, next }: Props): ReactNode {
  const { t } = useTranslation("review");
  const [action, isHydrated] = [useAction(), useHydrated()];
  const enter = (studentId: string): void =>
    action.run(async () => {
      await api("POST", "/api/review/school", { studentId });
      // A whole new page, so that nothing of the last class is left in this one's memory.
      location.replace(next);
    });
  return (
    <>
      <div
        role="group"
        aria-label={t("school.classes")}
        className={`flex gap-2 ${currentId ? "flex-wrap" : "flex-col gap-3"}`}
      >
        {students.map(({ id, name, className }) => (
          <Button
            key={id}
            look={!currentId || id === currentId ? "primary" : "secondary"}
            size={currentId ? "normal" : "large"}
            className="min-w-0 wrap-anywhere"
            aria-current={id === currentId || undefined}
            disabled={!isHydrated}
            onClick={() => enter(id)}
          >
            {id === currentId && <Check aria-hidden />}
            <span className="flex min-w-0 flex-col leading-tight">
              <bdi>{className}</bdi> {!currentId && <bdi className="text-base font-semibold">{name}</bdi>}
            </span>
          </Button>
        ))}
      </div>
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}
