"use client";

import {
  Archive,
  ArchiveRestore,
  Copy,
  Ellipsis,
  FolderInput,
  Lock,
  Share2,
  Trash2,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Link } from "@/app/_ui/link";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { PlayNowButton } from "@/app/_ui/play-now/play-now-button";
import { WordText } from "@/app/_ui/word-text";
import { folderLabel } from "@/lib/sets/shelf/folders";
import type { Shelf, ShelfSet } from "@/lib/sets/shelf/shelf";
import { isFiltered } from "@/lib/sets/shelf/view";
import { SetFacts } from "../set-facts";
import { authorText } from "./author-text";

const STEPS = {
  copy: [Copy, "sets:list.step.copy"],
  move: [FolderInput, "step.move"],
  share: [Users, "step.share"],
  unshare: [Lock, "step.unshare"],
  link: [Share2, "sets:list.step.share"],
  archive: [Archive, "sets:list.step.archive"],
  restore: [ArchiveRestore, "sets:list.step.restore"],
  delete: [Trash2, "sets:list.step.delete"],
} as const;
export type RowStep = keyof typeof STEPS;

interface Props {
  set: ShelfSet;
  shelf: Shelf;
  isInDepartment: boolean;
  tick: ReactNode;
  onStep: (step: RowStep) => void;
}

function stepsOf({ set, shelf, isInDepartment }: Props): RowStep[] {
  const open: RowStep[] = shelf.isLarge ? ["copy", "move"] : ["copy"];
  if (!set.author.mayManage) return [...open, "link"];
  const sharing: RowStep[] = isInDepartment ? [set.isShared ? "unshare" : "share"] : [];
  return [...open, ...sharing, "link", shelf.view.isArchive ? "restore" : "archive", "delete"];
}

export function SetRow(props: Props): ReactNode {
  const { set, shelf, isInDepartment, tick, onStep } = props;
  const { t } = useTranslation(["shelf", "sets"]);
  const { id, title, isShared, folder, foundTerms } = set;
  const { isArchive, filter } = shelf.view;
  const SharingIcon = isShared ? Users : Lock;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      {tick}
      <div className="min-w-0 grow basis-48">
        {isFiltered(filter) && folder.length > 0 && (
          <p className="text-sm font-bold wrap-anywhere text-ink-soft">
            <bdi>{folderLabel(folder)}</bdi>
          </p>
        )}
        <Link
          href={`/sets/${id}`}
          className="text-xl font-black wrap-anywhere hover:text-accent hover:underline"
        >
          <bdi>{title}</bdi>
        </Link>
        <SetFacts set={set} wordCount={set.wordCount} nameOf={(tag) => shelf.choices.languages[tag] ?? tag}>
          {set.shareToken && t(isInDepartment ? "hasLink" : "sets:list.shared")}
        </SetFacts>
        {isInDepartment && (
          <p className="flex items-center gap-1.5 text-sm wrap-anywhere text-ink-soft">
            <SharingIcon aria-hidden className="size-4 shrink-0" />
            {isShared ? `${t("shared")} · ${authorText(t, set.author)}` : t("private")}
          </p>
        )}
        {foundTerms.length > 0 && (
          <p className="mt-1 flex flex-wrap gap-2">
            {foundTerms.map((term) => (
              <WordText
                key={term}
                language={set.language}
                className="bg-gold-wash px-2 font-bold wrap-anywhere"
              >
                {term}
              </WordText>
            ))}
          </p>
        )}
      </div>
      <div className="ms-auto flex gap-2">
        {isArchive && set.author.mayManage && (
          <Button onClick={() => onStep("restore")}>
            <ArchiveRestore aria-hidden />
            {t("sets:list.step.restore")}
          </Button>
        )}
        {!isArchive && set.wordCount > 0 && (
          <PlayNowButton source={{ kind: "set", id }} title={title} look="secondary" />
        )}
        <Menu
          button={
            <Button look="quiet" aria-label={t("sets:list.more", { title })}>
              <Ellipsis aria-hidden />
            </Button>
          }
        >
          {stepsOf(props).map((step) => (
            <MenuItem key={step} Icon={STEPS[step][0]} onSelect={() => onStep(step)}>
              {t(step === "link" && isInDepartment ? "step.link" : STEPS[step][1])}
            </MenuItem>
          ))}
        </Menu>
      </div>
    </li>
  );
}
