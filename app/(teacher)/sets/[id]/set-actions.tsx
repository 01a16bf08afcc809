"use client";

import { ClipboardCopy, Download, FileUp, Printer, Share2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ComponentProps, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { ButtonLink } from "@/app/_ui/button-link";
import { CopyBox } from "@/app/_ui/copy-box";
import { Dialog } from "@/app/_ui/dialog";
import { Menu, MenuItem } from "@/app/_ui/menu";
import { PlayNowButton } from "@/app/_ui/play-now/play-now-button";
import { toQuizlet } from "@/lib/sets/export/flashcards";
import type { StoredSet } from "@/lib/sets/sets";
import { ShareDialog } from "../share-dialog";
import { StemsButton } from "./stems-button";
import type { Editor } from "./use-editor";

const FORMATS = ["xlsx", "csv", "anki", "quizlet"] as const;

interface Props {
  editor: Editor;
  set: StoredSet;
  mayManage: boolean;
}

export function SetActions({ editor, set, mayManage }: Props): ReactNode {
  const { t } = useTranslation("sets");
  const router = useRouter();
  const { dialog, setDialog } = editor;
  const close = (): void => setDialog(undefined);
  const { autosave, editedSet } = editor;
  const isSaved = (): boolean => autosave.getState().status === "saved";

  /** The next page reads the set from the server, which must have the last word typed. */
  const afterSaving = async (go: () => void): Promise<void> => {
    if (!isSaved()) await autosave.save();
    if (isSaved()) go();
    else editor.say({ tone: "problem", text: t("save.first") });
  };
  const linkTo = (href: string): ComponentProps<typeof ButtonLink> => ({
    href,
    onNavigate(event) {
      event.preventDefault();
      void afterSaving(() => router.push(href));
    },
  });
  const download = (format: string): void =>
    void afterSaving(() => {
      const href = `/api/sets/${set.id}/export?format=${format}`;
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    });

  return (
    <div className="flex flex-wrap gap-2">
      <PlayNowButton
        source={{ kind: "set", id: set.id }}
        title={editedSet.details.title}
        before={afterSaving}
      />
      <ButtonLink {...linkTo(`/sets/import?into=${set.id}`)}>
        <FileUp aria-hidden />
        {t("editor.import")}
      </ButtonLink>
      <ButtonLink {...linkTo(`/sets/${set.id}/print`)}>
        <Printer aria-hidden />
        {t("editor.print")}
      </ButtonLink>
      <StemsButton editor={editor} setId={set.id} afterSaving={afterSaving} />
      <Menu
        button={
          <Button>
            <Download aria-hidden />
            {t("export.title")}
          </Button>
        }
      >
        {FORMATS.map((format) => (
          <MenuItem key={format} Icon={Download} onSelect={() => download(format)}>
            {t(`export.${format}`)}
          </MenuItem>
        ))}
        <MenuItem Icon={ClipboardCopy} onSelect={() => setDialog("quizlet")}>
          {t("export.copyQuizlet")}
        </MenuItem>
      </Menu>
      <Button onClick={() => setDialog("share")}>
        <Share2 aria-hidden />
        {t("list.step.share")}
      </Button>
      {dialog === "share" && (
        <ShareDialog set={{ ...set, title: editedSet.details.title }} mayManage={mayManage} onClose={close} />
      )}
      {dialog === "quizlet" && (
        <Dialog title={t("export.copyQuizlet")} onClose={close}>
          <CopyBox
            label={t("export.quizletHint")}
            rows={8}
            text={toQuizlet(editedSet.entries.filter(({ term }) => term))}
          />
        </Dialog>
      )}
    </div>
  );
}
