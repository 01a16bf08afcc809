"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { api } from "@/lib/client/api";

interface Props {
  label: string;
  hint?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Toggle({ label, hint, isOn, onChange }: Props): ReactNode {
  const isHydrated = useHydrated();
  return (
    <label className="flex min-h-11 items-center gap-3">
      <input
        type="checkbox"
        className="size-6 shrink-0"
        checked={isOn}
        disabled={!isHydrated}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <span className="block font-bold">{label}</span>
        {hint && <span className="block text-sm text-ink-soft">{hint}</span>}
      </span>
    </label>
  );
}

/** It shows the change at once, and takes it back if it could not be saved. */
export function SavedToggle({
  save,
  ...props
}: Omit<Props, "onChange"> & { save: (isOn: boolean) => Promise<unknown> }): ReactNode {
  const [isOn, setIsOn] = useState(props.isOn);
  const action = useAction();
  const change = (wanted: boolean): void => {
    if (action.isBusy) return;
    setIsOn(wanted);
    action.run(async () => {
      await save(wanted).catch((error: unknown) => {
        setIsOn(!wanted);
        throw error;
      });
    });
  };
  return (
    <>
      <Toggle {...props} isOn={isOn} onChange={change} />
      <Notice tone="problem">{action.problem}</Notice>
    </>
  );
}

export function SharedToggle({ isShared }: { isShared: boolean }): ReactNode {
  const { t } = useTranslation("review");
  const router = useRouter();
  return (
    <SavedToggle
      label={t("settings.shared")}
      hint={t("settings.sharedHint")}
      isOn={isShared}
      save={(isOn) => api("PATCH", "/api/review/session", { isShared: isOn }).then(() => router.refresh())}
    />
  );
}
