"use client";

import { ClipboardCopy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";

export function CopyBox({ label, text, rows }: { label: string; text: string; rows: number }): ReactNode {
  const { t } = useTranslation("common");
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"done" | "byHand">();
  const copy = (): void => {
    box.current?.focus();
    box.current?.select();
    // `execCommand` is deprecated, but `navigator.clipboard` does not exist on a page served over plain http.
    setOutcome(document.execCommand("copy") ? "done" : "byHand");
  };
  return (
    <>
      <Field label={label}>
        {(control) => (
          <textarea
            {...control}
            ref={box}
            readOnly
            dir="auto"
            rows={rows}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Field>
      <div className="flex flex-wrap items-center gap-3">
        <Button look="primary" onClick={copy}>
          <ClipboardCopy aria-hidden />
          {t("clipboard.copy")}
        </Button>
        <p role="status" className="font-bold">
          {outcome && t(`clipboard.${outcome}`)}
        </p>
      </div>
    </>
  );
}
