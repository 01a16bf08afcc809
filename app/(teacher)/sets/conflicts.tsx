"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Emoji } from "@/app/_ui/emoji";
import { Notice } from "@/app/_ui/notice";
import { pictureUrl } from "@/lib/sets/editor/cells";
import type { Clash } from "@/lib/sets/editor/rebase";
import { LEVELS } from "@/lib/text/level";

const LISTED = 20;
const SIDES = ["mine", "theirs"] as const;
type Side = (typeof SIDES)[number];

function Version({ conflict, side }: { conflict: Clash; side: Side }): ReactNode {
  const { t } = useTranslation("sets");
  if (!("field" in conflict)) {
    return t(
      (conflict.kind === "removedHere") === (side === "mine") ? "conflict.deleted" : "conflict.changed",
    );
  }
  const value = conflict[side];
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (!value?.length) return t("conflict.empty");
  if (conflict.field === "pictureId") return <img src={pictureUrl(String(value))} alt="" className="h-12" />;
  if (conflict.field === "emoji") return <Emoji emoji={String(value)} />;
  const level = conflict.field === "level" && LEVELS.find((name) => name === value);
  return <bdi>{level ? t(`level.${level}`) : [value].flat().join("; ")}</bdi>;
}

const LABELS = {
  tab: {
    title: "conflict.title",
    one: { mine: "conflict.mine", theirs: "conflict.theirs" },
    all: { mine: "conflict.all.mine", theirs: "conflict.all.theirs" },
  },
  colleague: {
    title: "shelf:conflict.title",
    one: { mine: "shelf:conflict.mine", theirs: "shelf:conflict.theirs" },
    all: { mine: "shelf:conflict.allMine", theirs: "shelf:conflict.allTheirs" },
  },
} as const;

interface Props<Item> {
  clashes: Item[];
  /** Who is likely to have made the other change. */
  other: keyof typeof LABELS;
  onChoose: (clashes: Item[], side: Side) => void;
}

/** Shows both versions of whatever was changed twice. Nothing is saved until each has been settled. */
export function Conflicts<Item extends Clash>({
  clashes: conflicts,
  other,
  onChoose,
}: Props<Item>): ReactNode {
  const { t } = useTranslation(["sets", "shelf"]);
  const labels = LABELS[other];
  if (conflicts.length === 0) return null;
  const subject = (conflict: Clash): string => {
    if (conflict.kind === "detail") return t(`detail.${conflict.field}`);
    const { term } = conflict;
    return conflict.kind === "cell"
      ? t("conflict.cell", { term, column: t(`column.${conflict.field}`) })
      : term;
  };
  return (
    <section className="card flex flex-col gap-3 p-3">
      <Notice tone="problem">{t(labels.title, { count: conflicts.length })}</Notice>
      <ul className="flex max-h-44 flex-col gap-2 overflow-y-auto p-1">
        {conflicts.slice(0, LISTED).map((conflict, index) => (
          <li key={index} className="grid items-center gap-2 wrap-anywhere sm:grid-cols-3">
            <bdi className="font-bold">{subject(conflict)}</bdi>
            {SIDES.map((side) => (
              <Button key={side} size="small" onClick={() => onChoose([conflict], side)}>
                <span className="shrink-0 font-medium">{t(labels.one[side])}</span>
                <Version conflict={conflict} side={side} />
              </Button>
            ))}
          </li>
        ))}
      </ul>
      {conflicts.length > 1 && (
        <div className="flex flex-wrap justify-end gap-2">
          {SIDES.map((side) => (
            <Button key={side} size="small" onClick={() => onChoose(conflicts, side)}>
              {t(labels.all[side])}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
