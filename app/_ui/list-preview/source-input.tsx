"use client";

import { FileText, FileUp, LoaderCircle, X } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../button";
import { Field } from "../field";
import { Notice } from "../notice";
import { useHydrated } from "../use-hydrated";
import { useDroppedFiles } from "./use-dropped-files";
import type { List } from "./use-list";

/** Longer text is not shown in the box, because the browser takes seconds to lay out thousands of lines. */
const LONGEST_SHOWN = 20_000;

interface Props {
  list: List;
  /** Replaces the box's usual label, hint and sample. */
  wording?: Record<"label" | "hint" | "sample", string>;
}

export function SourceInput({ list, wording }: Props): ReactNode {
  const { t } = useTranslation("import");
  const { input, purpose, failure } = list;
  const say = (part: "label" | "hint" | "sample"): string =>
    wording?.[part] ?? t(`source.${purpose}.${part}`);
  const picker = useRef<HTMLInputElement>(null);
  const isHydrated = useHydrated();
  const [wereSeveral, setWereSeveral] = useState(false);
  const take = (files: File[]): void => {
    setWereSeveral(files.length > 1);
    if (files[0]) list.setInput(files[0]);
  };
  const isDragging = useDroppedFiles(take);
  const isTyped = typeof input === "string" && input.length <= LONGEST_SHOWN;
  return (
    <div
      className={`flex min-w-0 flex-col gap-3 rounded-xl ${isDragging ? "outline-3 outline-offset-4 outline-accent outline-dashed" : ""}`}
    >
      {isTyped ? (
        <Field label={say("label")} hint={say("hint")}>
          {(control) => (
            <textarea
              {...control}
              className="input h-36 [unicode-bidi:plaintext]"
              disabled={!isHydrated}
              autoCapitalize="none"
              spellCheck={false}
              placeholder={say("sample")}
              value={input}
              onChange={({ target }) => list.setInput(target.value)}
              onPaste={(event) => {
                const text = event.clipboardData.getData("text/plain");
                // A spreadsheet copies a picture of its cells too, so a pasted file is used only if there is no
                // text.
                if (!text) take([...event.clipboardData.files]);
                if (text.length <= LONGEST_SHOWN) return;
                event.preventDefault();
                const { selectionStart, selectionEnd } = event.currentTarget;
                list.setInput(input.slice(0, selectionStart) + text + input.slice(selectionEnd));
              }}
            />
          )}
        </Field>
      ) : (
        <p className="flex items-center gap-3 rounded-xl bg-accent-wash py-2 ps-4 pe-2 font-bold">
          <FileText aria-hidden className="shrink-0 text-accent" />
          <span className="min-w-0 grow wrap-anywhere">
            <bdi>{typeof input === "string" ? t("source.pasted") : input.name}</bdi>
          </span>
          <Button look="quiet" size="small" onClick={() => list.setInput("")}>
            <X aria-hidden />
            {t("source.clear")}
          </Button>
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <input
          ref={picker}
          type="file"
          hidden
          disabled={!isHydrated}
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // Clearing the value lets the teacher choose the same file again after fixing it.
            target.value = "";
          }}
        />
        <Button disabled={!isHydrated} onClick={() => picker.current?.click()}>
          {list.isReading && !isTyped ? (
            <LoaderCircle aria-hidden className="animate-spin" />
          ) : (
            <FileUp aria-hidden />
          )}
          {t("source.choose")}
        </Button>
        <span role="status" className="min-w-40 flex-1 text-sm text-ink-soft">
          {list.isReading && !isTyped ? t("source.reading") : t(`source.${purpose}.formats`)}
        </span>
      </div>
      <Notice tone="note">{wereSeveral && !isTyped && t("source.onlyFirst")}</Notice>
      {failure && (
        <Notice tone="problem">
          {t(`unreadable.${failure.reason}`, { ...failure.values })}
          {(failure.reason === "readerMissing" || Object.keys(list.choices).length > 0) && (
            <Button size="small" className="ms-3 text-ink" onClick={list.retry}>
              {t("source.retry")}
            </Button>
          )}
        </Notice>
      )}
    </div>
  );
}
