import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { Dialog } from "@/app/_ui/dialog";
import { useUnsent } from "../link-context";

/** Asks the teacher to wait while moves are unsent, and goes on to the list of games once they have arrived. */
export function LeaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation("screen");
  const router = useRouter();
  const isSaved = useUnsent() === 0;
  useEffect(() => {
    if (isSaved) router.push("/games");
  }, [isSaved, router]);
  return (
    <Dialog title={t("unsent.title")} onClose={onClose}>
      <p>{t("unsent.waiting")}</p>
      <div className="flex flex-wrap justify-end gap-3">
        <Button look="primary" onClick={onClose}>
          {t("unsent.stay")}
        </Button>
        <ButtonLink href="/games">{t("unsent.leave")}</ButtonLink>
      </div>
    </Dialog>
  );
}
