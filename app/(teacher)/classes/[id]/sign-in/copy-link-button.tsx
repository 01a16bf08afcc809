"use client";

import { Check, ClipboardCopy } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { CopyBox } from "@/app/_ui/copy-box";
import { Dialog } from "@/app/_ui/dialog";
import { useHydrated } from "@/app/_ui/use-hydrated";

/** Copies text that is nowhere on the page. `navigator.clipboard` does not exist on a page served over plain http. */
function copyUnseen(text: string): boolean {
  let isCopied = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = event.clipboardData !== null;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/** The screen may be mirrored, so the link is shown only if it cannot be copied and the teacher then asks. */
export function CopyLinkButton({ name, link }: { name: string; link: string }): ReactNode {
  const { t } = useTranslation(["homework", "classes"]);
  const isHydrated = useHydrated();
  const [stage, setStage] = useState<"ready" | "copied" | "failed" | "shown">("ready");
  return (
    <>
      <Button
        size="small"
        disabled={!isHydrated}
        onClick={() => setStage(copyUnseen(link) ? "copied" : "failed")}
        onBlur={() => stage === "copied" && setStage("ready")}
      >
        {stage === "copied" ? <Check aria-hidden className="text-good" /> : <ClipboardCopy aria-hidden />}
        <span aria-live="polite">{t(stage === "copied" ? "links.copied" : "links.copy")}</span>
        <span className="sr-only"> {name}</span>
      </Button>
      {(stage === "failed" || stage === "shown") && (
        <Dialog title={name} onClose={() => setStage("ready")}>
          {stage === "shown" ? (
            <CopyBox label={t("file.link")} rows={2} text={link} />
          ) : (
            <>
              <p>{t("links.notCopied")}</p>
              <Button look="primary" onClick={() => setStage("shown")}>
                {t("classes:support.show")}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
