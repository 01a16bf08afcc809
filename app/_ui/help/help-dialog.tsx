"use client";

import { Sparkles } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EditedSet } from "@/lib/sets/editor/changes";
import { filledSet } from "@/lib/sets/help/filled-set";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { Notice } from "../notice";
import { useAction } from "../use-action";
import { HelpPreview } from "./help-preview";
import { useHelp } from "./use-help";

interface Props {
  set: EditedSet;
  /** The entries to fill in. The default is all of them. */
  ids?: ReadonlySet<string>;
  /** If it fails, the dialog stays open with the teacher's choices. */
  onFill: (filled: EditedSet, wordCount: number) => void | Promise<void>;
  onClose: () => void;
}

/** Fills in a set that is saved already. Nothing changes until the teacher has seen the help and accepted it. */
export function HelpDialog({ set, ids, onFill, onClose }: Props): ReactNode {
  const { t } = useTranslation(["fill", "common"]);
  const action = useAction();
  const words = useMemo(() => set.entries.filter(({ id }) => !ids || ids.has(id)), [set.entries, ids]);
  const help = useHelp(words, set.details);
  const total = help.changes.size;
  return (
    <Dialog title={t(ids ? "titleForRows" : "title")} onClose={onClose} isWide>
      <HelpPreview help={help} height="max-h-[clamp(14rem,100dvh-22rem,34rem)]" />
      <Notice tone="problem">{action.problem}</Notice>
      <div className="flex flex-wrap justify-end gap-3">
        <Button onClick={onClose}>{t("common:cancel")}</Button>
        <Button
          look="primary"
          disabled={help.isAwaited || total === 0}
          aria-busy={action.isBusy}
          onClick={() => action.run(async () => onFill(filledSet(set, words, help), total))}
        >
          <Sparkles aria-hidden />
          {t("apply")}
        </Button>
      </div>
    </Dialog>
  );
}
