"use client";

import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./button";

interface Props {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

/** The dialog is open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide = false, children }: Props): ReactNode {
  const { t, i18n } = useTranslation("common");
  // Radix restores the focus only to its own trigger component, so the element that opened the dialog is remembered
  // here.
  const [opener] = useState(() => globalThis.document?.activeElement);
  const handBack = (): void => {
    // The focus is left alone if the page has already moved it somewhere else.
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-ink/60 p-4">
          <Radix.Content
            lang={i18n.language}
            dir={i18n.dir()}
            aria-describedby={undefined}
            onCloseAutoFocus={handBack}
            className={`card relative flex w-full min-w-0 flex-col gap-4 p-6 ${isWide ? "max-w-5xl" : "max-w-lg"}`}
          >
            <Radix.Title className="pe-10 text-2xl font-black wrap-anywhere">{title}</Radix.Title>
            {children}
            <Radix.Close asChild>
              <Button look="quiet" size="small" aria-label={t("close")} className="absolute end-4 top-5">
                <X aria-hidden />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
