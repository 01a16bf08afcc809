"use client";

import { LogOut } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/app/_ui/api";
import { Button } from "@/app/_ui/button";
import { LocalePicker } from "@/app/_ui/locale-picker";
import { Notice } from "@/app/_ui/notice";
import { useAction } from "@/app/_ui/use-action";
import { usePreference } from "@/app/screen/[id]/use-preference";
import type { Settings as StudentSettings } from "@/lib/review/learner";
import { SavedToggle, SharedToggle, Toggle } from "../parts/toggle";

export function SignOutButton(): ReactNode {
  const { t } = useTranslation("common");
  const action = useAction();
  const signOut = async (): Promise<void> => {
    await api("DELETE", "/api/review/session");
    location.replace("/review");
  };
  return (
    <div className="ms-auto">
      <Button look="quiet" className="px-2" onClick={() => action.run(signOut)}>
        <LogOut aria-hidden className="rtl:-scale-x-100" />
        {t("signOut")}
      </Button>
      <Notice tone="problem">{action.problem}</Notice>
    </div>
  );
}

export function Settings({
  timeZone,
  picturesOnly,
  isShared,
}: StudentSettings & { isShared: boolean }): ReactNode {
  const { t } = useTranslation("review");
  const router = useRouter();
  const [hasSound, toggleSound] = usePreference("sound");
  const [hasMotion, toggleMotion] = usePreference("motion");
  useEffect(() => {
    const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (own === timeZone) return;
    // If this fails, the next round brings the time zone too.
    api("PATCH", "/api/review/settings", { timeZone: own }).then(
      () => router.refresh(),
      () => {},
    );
  }, [timeZone, router]);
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
            api("PATCH", "/api/review/settings", { picturesOnly: isOn }).then(() => router.refresh())
          }
        />
        <SharedToggle isShared={isShared} />
        <LocalePicker />
      </div>
    </details>
  );
}
