"use client";

import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ListLanguages } from "@/lib/import/sheet";
import { isSameValue, type EntryDraft } from "@/lib/sets/entry";
import { FIELDS } from "@/lib/sets/export/columns";
import type { EntryChange, SetChanges } from "@/lib/sets/reimport/compare";
import { ShortList } from "./short-list";
import { WordChange, WordText } from "./word-text";

const KINDS = ["added", "changed", "unchanged", "left"] as const;

/** How many words the import adds, changes and leaves in these sets together. */
export function ChangeCounts({ sets }: { sets: readonly SetChanges[] }): ReactNode {
  const { t } = useTranslation("import");
  const totalOf = (kind: (typeof KINDS)[number]): number =>
    sets.reduce((sum, set) => sum + (kind === "unchanged" ? set.unchanged : set[kind].length), 0);
  return KINDS.filter((kind) => totalOf(kind) > 0)
    .map((kind) => t(`changes.${kind}`, { total: totalOf(kind) }))
    .join(" · ");
}

/** One set's line, which opens to name its words. */
export function SetChangesRow(props: {
  changes: SetChanges;
  languages: ListLanguages;
  startsOpen: boolean;
}): ReactNode {
  const { changes, languages } = props;
  const { t, i18n } = useTranslation("import");
  const [isOpen, setIsOpen] = useState(props.startsOpen);
  const title = changes.set?.title ?? changes.group.title;
  const change = ({ before, after, movedFrom }: EntryChange): ReactNode => {
    const others = FIELDS.filter(
      (field) => field !== "term" && field !== "translation" && !isSameValue(before[field], after[field]),
    );
    const names = others.map((field) => t(`role.${field}`));
    return (
      <>
        <WordChange before={before} after={after} languages={languages} />{" "}
        <span className="text-sm text-ink-soft">
          {movedFrom && t("changes.move", { from: movedFrom, to: title })}{" "}
          {new Intl.ListFormat(i18n.language).format(names)}
        </span>
      </>
    );
  };
  const column = (kind: "added" | "changed" | "left", list: ReactNode): ReactNode =>
    changes[kind].length > 0 && (
      <div className="min-w-0">
        <h3 className="pb-1 text-sm font-extrabold text-ink-soft">
          {t(`changes.${kind}`, { total: changes[kind].length })}
        </h3>
        {list}
      </div>
    );
  const words = (kind: "added" | "left"): ReactNode =>
    column(
      kind,
      <ShortList<EntryDraft> items={changes[kind]}>
        {(word) => <WordText word={word} languages={languages} />}
      </ShortList>,
    );
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-1.5">
        <span className="font-extrabold">
          {t(changes.set ? "changes.ownSet" : "changes.newSet", { title })}
        </span>{" "}
        <span className="ms-2 text-ink-soft">
          <ChangeCounts sets={[changes]} />
        </span>
      </summary>
      {isOpen && (
        <div className="grid gap-4 ps-4 pb-3 md:grid-cols-3">
          {words("added")}
          {column("changed", <ShortList items={changes.changed}>{change}</ShortList>)}
          {words("left")}
        </div>
      )}
    </details>
  );
}
