"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, type ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { ThemeChoice } from "@/app/_ui/stage/theme-choice";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { Theme } from "@/lib/themes";

export function ClassTheme({ id, theme }: { id: string; theme: Theme }): ReactNode {
  const router = useRouter();
  const action = useAction();
  const [shown, show] = useOptimistic(theme);
  const choose = (chosen: Theme): void =>
    action.run(async () => {
      show(chosen);
      await api("PATCH", `/api/classes/${id}`, { theme: chosen });
      router.refresh();
    });
  return (
    <div className="flex max-w-3xl flex-col gap-2">
      <ThemeChoice chosen={shown} onChoose={choose} />
      <Notice tone="problem">{action.problem}</Notice>
    </div>
  );
}
