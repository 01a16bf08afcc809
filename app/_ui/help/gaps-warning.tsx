"use client";

import { Sparkles, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import type { EditedSet } from "@/lib/sets/editor/changes";
import { Button } from "../button";
import { Notice } from "../notice";
import { useAction } from "../use-action";
import { useAnswer } from "../use-answer";
import { HelpDialog } from "./help-dialog";
import { loadSet, saveSet } from "./stored-set";

interface Filled {
  before: EditedSet;
  after: EditedSet;
  total: number;
}

interface Props {
  setId: string;
  /** Names the set, on a page that may show several warnings. */
  title?: string;
}

/**
 * Warns that a set's words have no help or no meaning, and fills them in without leaving the page. It shows nothing if
 * the lexicon has nothing for them, or if the server cannot be asked. Give it the set's id as its `key`.
 */
export function GapsWarning({ setId, title }: Props): ReactNode {
  const { t } = useTranslation("fill");
  const action = useAction();
  const gaps = useAnswer(setId, () => api("GET", `/api/sets/${setId}/gaps`));
  const [opened, setOpened] = useState<EditedSet>();
  const [filled, setFilled] = useState<Filled>();
  const { withoutHelp = 0, withoutMeaning = 0 } = gaps.value ?? {};
  if (withoutHelp + withoutMeaning === 0) return null;

  const open = async (): Promise<void> => setOpened((await loadSet(setId)).editedSet);
  const fill = async (done: Filled): Promise<void> => {
    await saveSet(setId, done.before, done.after);
    setFilled(done);
    setOpened(undefined);
  };
  const undo = async ({ before, after }: Filled): Promise<void> => {
    await saveSet(setId, after, before);
    setFilled(undefined);
  };
  return (
    <div
      role="note"
      className={`flex w-full flex-wrap items-center gap-x-3 gap-y-1 rounded-xl px-3 py-2 ${filled ? "bg-good-wash" : "bg-gold-wash"}`}
    >
      <p aria-live="polite" className="min-w-0 grow basis-48 text-sm font-semibold wrap-anywhere">
        {title && <bdi className="block font-extrabold">{title}</bdi>}
        {filled && t("done", { total: filled.total })}
        {!filled && withoutHelp > 0 && t("gaps.help", { total: withoutHelp })}{" "}
        {!filled && withoutMeaning > 0 && t("gaps.meaning", { total: withoutMeaning })}
      </p>
      <Button
        size="small"
        aria-busy={action.isBusy}
        onClick={() => action.run(() => (filled ? undo(filled) : open()))}
      >
        {filled ? <Undo2 aria-hidden className="rtl:-scale-x-100" /> : <Sparkles aria-hidden />}
        {t(filled ? "undo" : "title")}
      </Button>
      <Notice tone="problem">{action.problem}</Notice>
      {opened && (
        <HelpDialog
          set={opened}
          onFill={(after, total) => fill({ before: opened, after, total })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
