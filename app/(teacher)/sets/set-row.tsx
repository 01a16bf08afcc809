"use client";

import { Archive, ArchiveRestore, Copy, Ellipsis, Share2, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Link } from "@/app/_ui/link";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { PlayNowButton } from "@/app/_ui/play-now/play-now-button";
import type { SetSummary } from "@/lib/sets/sets";
import { SetFacts } from "./set-facts";

const ICONS = { copy: Copy, share: Share2, archive: Archive, restore: ArchiveRestore, delete: Trash2 };
export type Step = keyof typeof ICONS;

interface Props {
  set: SetSummary;
  languages: Record<string, string>;
  isChosen: boolean;
  onChoose: () => void;
  onStep: (step: Step) => void;
}

export function SetRow({ set, languages, isChosen, onChoose, onStep }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const { id, title, archivedAt } = set;
  const steps: Step[] = ["copy", "share", archivedAt ? "restore" : "archive", "delete"];
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <input
        type="checkbox"
        aria-label={t("list.choose", { title })}
        className="size-6 shrink-0"
        checked={isChosen}
        onChange={onChoose}
      />
      <div className="min-w-0 grow basis-48">
        <Link
          href={`/sets/${id}`}
          className="text-xl font-black wrap-anywhere hover:text-accent hover:underline"
        >
          <bdi>{title}</bdi>
        </Link>
        <SetFacts set={set} wordCount={set.wordCount} nameOf={(tag) => languages[tag] ?? tag}>
          {set.shareToken && t("list.shared")}
        </SetFacts>
      </div>
      <div className="ms-auto flex gap-2">
        {archivedAt && (
          <Button onClick={() => onStep("restore")}>
            <ArchiveRestore aria-hidden />
            {t("list.step.restore")}
          </Button>
        )}
        {!archivedAt && set.wordCount > 0 && (
          <PlayNowButton source={{ kind: "set", id }} title={title} look="secondary" />
        )}
        <Menu
          button={
            <Button look="quiet" aria-label={t("list.more", { title })}>
              <Ellipsis aria-hidden />
            </Button>
          }
        >
          {steps.map((step) => (
            <MenuItem key={step} Icon={ICONS[step]} onSelect={() => onStep(step)}>
              {t(`list.step.${step}`)}
            </MenuItem>
          ))}
        </Menu>
      </div>
    </li>
  );
}
