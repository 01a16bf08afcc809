"use client";

import { MessageCircleMore } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { StemTexts } from "@/lib/sets/set-stems";
import { StemsDialog } from "./stems-dialog";
import type { Editor } from "./use-editor";

interface Props {
  editor: Editor;
  setId: string;
  /** The stems follow the set's language, so a change of language must reach the server first. */
  afterSaving: (go: () => void) => Promise<void>;
}

export function StemsButton({ editor, setId, afterSaving }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const { run, isBusy, problem } = useAction();
  const [texts, setTexts] = useState<StemTexts>();
  const tell = useEffectEvent((text: string) => editor.say({ tone: "problem", text }));
  useEffect(() => {
    if (problem) tell(problem);
  }, [problem]);
  const open = (): void => run(async () => setTexts(await api("GET", `/api/sets/${setId}/stems`)));
  return (
    <>
      <Button aria-busy={isBusy} onClick={() => void afterSaving(open)}>
        <MessageCircleMore aria-hidden />
        {t("stems.title")}
      </Button>
      {texts && (
        <StemsDialog
          setId={setId}
          language={editor.editedSet.details.language}
          start={texts}
          onClose={() => setTexts(undefined)}
        />
      )}
    </>
  );
}
