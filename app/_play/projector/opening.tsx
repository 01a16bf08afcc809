import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { HatCharacter } from "@/app/_ui/stage/hat-character";

export function Opening({ hasFailed }: { hasFailed: boolean }): ReactNode {
  const { t } = useTranslation("screen");
  return (
    <main className="m-auto flex flex-col items-center gap-4 p-8 text-center text-2xl font-bold text-ink-soft">
      <HatCharacter mood={hasFailed ? "shrugging" : "happy"} className="w-64" />
      <p role="status">{t(hasFailed ? "link.cannotOpen" : "link.opening")}</p>
    </main>
  );
}
