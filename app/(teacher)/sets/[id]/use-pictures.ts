import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError, api } from "@/lib/client/api";
import { isProblem } from "@/lib/problem";
import { newEntry } from "@/lib/sets/editor/cells";
import { NO_CHANGES, applyChanges } from "@/lib/sets/editor/changes";
import { describeProblem } from "../describe-problem";
import { shrinkPicture } from "./shrink-picture";
import type { Editor } from "./use-editor";

export interface Pictures {
  /** Opens the browser's file chooser. */
  choose: (row: number) => void;
  add: (row: number, file: File) => void;
  isUploading: boolean;
}

export function usePictures(editor: Editor): Pictures {
  const { t } = useTranslation("sets");
  const [uploads, setUploads] = useState(0);
  // The teacher types on while a picture is on its way.
  const latest = useRef(editor);
  useEffect(() => {
    latest.current = editor;
  });

  const upload = async (id: string, file: File): Promise<void> => {
    setUploads((count) => count + 1);
    try {
      const body = await shrinkPicture(file);
      const picture = await api("POST", "/api/pictures", undefined, { body });
      const { editedSet, edit } = latest.current;
      edit(applyChanges(editedSet, { ...NO_CHANGES, rows: [{ id, pictureId: picture.id }] }));
    } catch (error) {
      if (isProblem(error)) return editor.say({ tone: "problem", text: describeProblem(t, error) });
      if (!(error instanceof ApiError)) throw error;
      editor.say({ tone: "problem", text: error.code ? error.message : t("picture.offline") });
    } finally {
      setUploads((count) => count - 1);
    }
  };
  const idOf = (row: number): string => (editor.editedSet.entries[row] ?? newEntry()).id;

  return {
    isUploading: uploads > 0,
    add: (row, file) => void upload(idOf(row), file),
    choose(row) {
      const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
      chooser.onchange = () => chooser.files?.[0] && void upload(idOf(row), chooser.files[0]);
      chooser.click();
    },
  };
}
