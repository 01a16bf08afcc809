"use client";

import { LogOut } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { LocalePicker } from "@/app/_ui/locale-picker";
import { usePreference } from "@/app/_ui/use-preference";
import { api } from "@/lib/client/api";
import type { LearnerSettings } from "@/lib/review/learner";
import { asStudent, usePageOwner } from "../parts/page-owner";
import { SavedToggle, SharedToggle, Toggle } from "../parts/toggle";

export function StudentSignOutButton(): ReactNode {
  const { t } = useTranslation("common");
  const { signOut } = usePageOwner();
  return (
    <Button look="quiet" className="ms-auto px-2" onClick={signOut}>
      <LogOut aria-hidden className="rtl:-scale-x-100" />
      {t("signOut")}
    </Button>
  );
}

export function SettingsPanel({
  timeZone,
  picturesOnly,
  isShared,
}: LearnerSettings & { isShared: boolean }): ReactNode {
  const { t } = useTranslation("review");
  const { studentId } = usePageOwner();
  const router = useRouter();
  const [hasSound, toggleSound] = usePreference("sound");
  const [hasMotion, toggleMotion] = usePreference("motion");
  useEffect(() => {
    const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (own === timeZone) return;
    // If this fails, the next round brings the time zone too.
    api("PATCH", "/api/review/settings", { timeZone: own }, asStudent(studentId)).then(
      () => router.refresh(),
      () => {},
    );
  }, [studentId, timeZone, router]);
  return (
    <details className="card px-4">
      <summary className="py-3 text-xl font-black">{t("settings.title")}</summary>
      <div className="flex flex-col gap-2 pb-4">
        <Toggle label={t("settings.sound")} isOn={hasSound} onChange={toggleSound} />
        <Toggle label={t("settings.motion")} isOn={hasMotion} onChange={toggleMotion} />
        <SavedToggle
          label={t("settings.pictures")}
          hint={t("settings.picturesHint")}
          isOn={picturesOnly}
          save={(isOn) =>
            api("PATCH", "/api/review/settings", { picturesOnly: isOn }, asStudent(studentId)).then(() =>
              router.refresh(),
            )
          }
        />
        <SharedToggle isShared={isShared} />
        <LocalePicker />
      </div>
    </details>
  );
}
