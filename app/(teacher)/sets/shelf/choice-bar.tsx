"use client";

import {
  Archive,
  ArchiveRestore,
  CalendarPlus,
  Combine,
  Ellipsis,
  FolderInput,
  Lock,
  Users,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Menu, MenuItem } from "@/app/_ui/menu";

const STEPS = {
  move: [FolderInput, "step.move"],
  share: [Users, "step.share"],
  assign: [CalendarPlus, "step.assign"],
  archive: [Archive, "sets:list.step.archive"],
  restore: [ArchiveRestore, "sets:list.step.restore"],
  unshare: [Lock, "step.unshare"],
  merge: [Combine, "sets:merge.confirm"],
} as const;
export type ChoiceStep = keyof typeof STEPS;

interface Props {
  count: number;
  /** Those that get a button, and those that are in the menu. */
  steps: ChoiceStep[];
  moreSteps: ChoiceStep[];
  onStep: (step: ChoiceStep) => void;
  onClear: () => void;
}

/** What can be done with the ticked sets. It stays in view while the list scrolls. */
export function ChoiceBar({ count, steps, moreSteps, onStep, onClear }: Props): ReactNode {
  const { t } = useTranslation(["shelf", "sets"]);
  const menu = (listed: ChoiceStep[], className: string): ReactNode => (
    <Menu
      button={
        <Button size="small" className={className} aria-label={t("choice.more")}>
          <Ellipsis aria-hidden />
        </Button>
      }
    >
      {listed.map((step) => (
        <MenuItem key={step} Icon={STEPS[step][0]} onSelect={() => onStep(step)}>
          {t(STEPS[step][1])}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <section
      aria-label={t("choice.label")}
      className="card sticky bottom-3 z-10 flex flex-wrap items-center gap-2 border-2 border-accent px-3 py-2"
    >
      <div className="flex grow items-center gap-1">
        <Button look="quiet" size="small" aria-label={t("choice.clear")} onClick={onClear}>
          <X aria-hidden />
        </Button>
        <p role="status" className="font-black">
          {t("sets:list.count", { count })}
        </p>
      </div>
      {steps.map((step) => {
        const [Icon, label] = STEPS[step];
        return (
          <Button key={step} size="small" className="max-sm:hidden" onClick={() => onStep(step)}>
            <Icon aria-hidden />
            {t(label)}
          </Button>
        );
      })}
      {moreSteps.length > 0 && menu(moreSteps, "max-sm:hidden")}
      {/* On a phone the buttons would cover the list. */}
      {menu([...steps, ...moreSteps], "sm:hidden")}
    </section>
  );
}
