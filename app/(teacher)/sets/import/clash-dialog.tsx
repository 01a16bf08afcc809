"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/app/_ui/dialog";
import { loadSet } from "@/app/_ui/help/stored-set";
import { ApiError } from "@/lib/client/api";
import type { Entry } from "@/lib/sets/entry";
import type { SetChanges } from "@/lib/sets/reimport/compare";
import { mergeImport, settleImport, type ImportClash, type Settled } from "@/lib/sets/reimport/merge-import";
import { Conflicts } from "../conflicts";

/** An import that was refused because it would overwrite changes made since its preview. */
export interface Clashing {
  sets: SetChanges[];
  clashes: ImportClash[];
}

/** Finds nothing if the import failed for another reason. */
export async function findClashes(error: unknown, sets: SetChanges[]): Promise<Clashing | undefined> {
  if (!(error instanceof ApiError) || error.status !== 409) return undefined;
  const entries: Entry[] = [];
  for (const { set } of sets) if (set) entries.push(...(await loadSet(set.id)).editedSet.entries);
  const drafts = sets.flatMap((it) => it.drafts);
  const { clashes } = mergeImport(drafts, entries);
  return clashes.length > 0 ? { sets, clashes } : undefined;
}

interface Props {
  clashing: Clashing;
  onSettled: (sets: SetChanges[]) => void;
  onClose: () => void;
}

export function ClashDialog({ clashing: { sets, clashes }, onSettled, onClose }: Props): ReactNode {
  const { t } = useTranslation("shelf");
  const [{ open, settled }, setChoices] = useState({ open: clashes, settled: [] as Settled[] });
  const choose = (chosen: ImportClash[], side: Settled["side"]): void => {
    const next = {
      open: open.filter((clash) => !chosen.includes(clash)),
      settled: [...settled, ...chosen.map((clash) => ({ ...clash, side }))],
    };
    setChoices(next);
    if (next.open.length > 0) return;
    onSettled(sets.map((set) => ({ ...set, drafts: settleImport(set.drafts, next.settled) })));
  };
  return (
    <Dialog title={t("import.changed")} onClose={onClose} isWide>
      <Conflicts clashes={open} other="colleague" onChoose={choose} />
    </Dialog>
  );
}
