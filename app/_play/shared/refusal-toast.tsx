import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal } from "@/lib/engine/commands";

const SHOWN_MS = 2500;

/** Give it a new object for each refusal, so that the same one can show twice. */
export function RefusalToast({ refusal }: { refusal: { code: Refusal } | undefined }): ReactNode {
  const { t } = useTranslation("screen");
  const [hidden, setHidden] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setHidden(refusal), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div role="alert" className="pointer-events-none absolute inset-x-3 bottom-24 z-50 flex justify-center">
      {refusal && refusal !== hidden && (
        <p className="rounded-3xl bg-ink px-6 py-2 text-center text-xl font-bold text-white">
          {t(`refusal.${refusal.code}`)}
        </p>
      )}
    </div>
  );
}
