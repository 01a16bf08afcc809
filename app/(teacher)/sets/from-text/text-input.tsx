import { ArrowRight, FileUp, LoaderCircle } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { SubmitButton } from "@/app/_ui/form";
import { useDroppedFiles } from "@/app/_ui/list-preview/use-dropped-files";
import { Notice } from "@/app/_ui/notice";
import type { Action } from "@/app/_ui/use-action";
import { useHydrated } from "@/app/_ui/use-hydrated";
import { LIMITS } from "@/lib/limits";
import type { ProseReading } from "./prose.worker";

interface Props {
  text: string;
  /** The language that a file is likely to be in. */
  language: string;
  handedFile: File | undefined;
  reading: Action;
  onChange: (text: string) => void;
  onRead: (text: string) => void;
}

export function TextInput({ text, language, handedFile, reading, onChange, onRead }: Props): ReactNode {
  const { t } = useTranslation(["text", "import"]);
  const isHydrated = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<File>();
  const [failure, setFailure] = useState<Extract<ProseReading, { failure: unknown }>["failure"]>();
  const file = chosen ?? (failure ? undefined : handedFile);
  const isDragging = useDroppedFiles(([first]) => setChosen(first));

  const finish = useEffectEvent((result: ProseReading) => {
    setChosen(undefined);
    setFailure("failure" in result ? result.failure : undefined);
    if ("failure" in result) return;
    // A text that is too long stays in the box, where the teacher can shorten it.
    onChange(result.text);
    if (result.text.length <= LIMITS.textLength) onRead(result.text);
  });
  useEffect(() => {
    if (!file) return;
    const worker = new Worker(new URL("./prose.worker.ts", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<ProseReading>) => {
      // PDF.js posts a greeting of its own when it is loaded in a worker.
      if ("text" in data || "failure" in data) finish(data);
    };
    worker.onerror = () => finish({ failure: { reason: "readerMissing", values: {} } });
    worker.postMessage({ file, language });
    return () => worker.terminate();
  }, [file, language]);

  const isTooLong = text.length > LIMITS.textLength;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onRead(text);
      }}
      className={`card mx-auto flex max-w-3xl flex-col gap-4 p-5 ${isDragging ? "outline-3 outline-accent outline-dashed" : ""}`}
    >
      <Field label={t("input.label")} hint={t("input.hint")}>
        {(control) => (
          <textarea
            {...control}
            className="input h-72 [unicode-bidi:plaintext]"
            disabled={!isHydrated}
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              setFailure(undefined);
              reading.dismiss();
              onChange(target.value);
            }}
          />
        )}
      </Field>
      <Notice tone="problem">
        {(failure && t(`import:unreadable.${failure.reason}`, { ...failure.values })) ||
          (isTooLong && t("problem.tooLong", { limit: LIMITS.textLength, total: text.length })) ||
          reading.problem}
      </Notice>
      <div className="flex flex-wrap items-center gap-3">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            setChosen(target.files?.[0]);
            target.value = "";
          }}
        />
        <Button disabled={!isHydrated} onClick={() => picker.current?.click()}>
          {file ? <LoaderCircle aria-hidden className="animate-spin" /> : <FileUp aria-hidden />}
          {t("import:source.choose")}
        </Button>
        <span role="status" className="min-w-40 flex-1 text-sm text-ink-soft">
          {file ? t("import:source.reading") : t("input.formats")}
        </span>
        <SubmitButton action={reading} disabled={!text.trim() || isTooLong}>
          {t("input.submit")}
          <ArrowRight aria-hidden className="rtl:-scale-x-100" />
        </SubmitButton>
      </div>
    </form>
  );
}
