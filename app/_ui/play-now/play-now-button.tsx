"use client";

import { Play, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ComponentProps, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api } from "@/lib/client/api";
import type { WordSource } from "@/lib/games/setup/play-now";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { Notice } from "../notice";
import { useAction } from "../use-action";
import { useHydrated } from "../use-hydrated";
import { TeamChoice } from "./team-choice";

/** Leads to the start page, with the set chosen. A topic is first added to the teacher's sets. */
function SetUpButton({ source }: { source: Extract<WordSource, { kind: "set" | "topic" }> }): ReactNode {
  const { t } = useTranslation("common");
  const router = useRouter();
  const action = useAction();
  const open = async (): Promise<void> => {
    const { id } = source.kind === "set" ? source : await api("POST", "/api/library", source);
    router.push(`/games/new?set=${id}`);
  };
  return (
    <div className="flex flex-col gap-2 border-t border-line pt-4">
      <Button aria-busy={action.isBusy} onClick={() => action.run(open)}>
        <Users aria-hidden />
        {t("playNow.setUp")}
      </Button>
      <p className="text-center text-sm text-ink-soft">{t("playNow.setUpDetail")}</p>
      <Notice tone="problem">{action.problem}</Notice>
    </div>
  );
}

interface Props extends Pick<ComponentProps<typeof Button>, "look" | "size"> {
  source: WordSource;
  /** The words' title, for the dialog. */
  title: string;
  /** Is handed the step that opens the dialog, by a page that must save something first. */
  before?: (open: () => void) => void;
}

export function PlayNowButton({ source, title, before, look = "primary", ...button }: Props): ReactNode {
  const { t } = useTranslation("common");
  const [isOpen, setIsOpen] = useState(false);
  const open = (): void => setIsOpen(true);
  return (
    <>
      <Button
        look={look}
        {...button}
        aria-label={t("playNow.playTitled", { title })}
        disabled={!useHydrated()}
        onClick={() => (before ? before(open) : open())}
      >
        <Play aria-hidden className={look === "primary" ? "fill-current" : "fill-accent text-accent"} />
        {t("playNow.play")}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <TeamChoice source={source} />
          {(source.kind === "set" || source.kind === "topic") && <SetUpButton source={source} />}
        </Dialog>
      )}
    </>
  );
}
