import { useEffect, useMemo, useRef, useState } from "react";
import { swapRoles, type Role } from "@/lib/import/columns/roles";
import type { Layout } from "@/lib/import/layout";
import type { ReadingChoices, Preview, PreviewRequest } from "@/lib/import/preview";
import type { ListLanguages, Row } from "@/lib/import/sheet";
import type { Purpose } from "@/lib/import/text/text-sheet";
import type { Unreadable } from "@/lib/import/unreadable";
import { useDraftPart, useForgetDraft } from "../drafts/draft";
import { carryMends } from "./carry-mends";
import { applyMends, portableMends, withMend, type Mend, type RowMend } from "./mends";
import { openReader, type Reader } from "./reader";
import type { Reading } from "./reader.worker";

/** A list that is being imported: its source, the importer's guesses, and what the teacher has changed. */
export interface List {
  purpose: Purpose;
  input: string | File;
  setInput(input: string | File): void;
  /** The latest change is still being read, so the preview is out of date. */
  isReading: boolean;
  failure?: Pick<Unreadable, "reason" | "values">;
  retry(): void;
  /** The list as it was read, without the teacher's changes. */
  preview?: Preview;
  /** The preview's layout with the teacher's changes applied. */
  layout?: Layout;
  choices: ReadingChoices;
  choose(choices: ReadingChoices): void;
  setRoles(roles: Role[]): void;
  swap(): void;
  mend(index: number, mend: Mend): void;
  isMended(index: number): boolean;
  /** Call it once the list is saved, so that the form opens empty the next time. */
  forgetDraft(): void;
}

export function useList(
  purpose: Purpose,
  { language, translationLanguage }: ListLanguages,
  areLanguagesAssumed = false,
): List {
  const [input, setInput] = useState<string | File>("");
  const [choices, setChoices] = useState<ReadingChoices>({});
  const [roles, setRoles] = useState<Role[]>();
  const [mends, setMends] = useState<readonly RowMend[]>([]);
  const [last, setLast] = useState<{ request: PreviewRequest; reading: Reading }>();
  const reader = useRef<Reader>(undefined);

  const request = useMemo((): PreviewRequest | undefined => {
    const isBlank = typeof input === "string" && input.trim() === "";
    const languages = { language, translationLanguage };
    return isBlank ? undefined : { input, purpose, languages, areLanguagesAssumed, ...choices };
  }, [input, purpose, language, translationLanguage, areLanguagesAssumed, choices]);

  useEffect(() => {
    let rows: Row[] = [];
    const opened = openReader((request, reading) => {
      const before = rows;
      const after = "preview" in reading ? reading.preview.layout.rows : [];
      rows = after;
      setMends((all) => carryMends(all, before, after));
      setLast({ request, reading });
    });
    reader.current = opened;
    return () => opened.close();
  }, []);
  useEffect(() => {
    if (request) reader.current?.read(request);
  }, [request]);

  const reading = request && last?.reading;
  const preview = reading && "preview" in reading ? reading.preview : undefined;
  const layout = useMemo(() => {
    if (!preview) return undefined;
    const guessed = preview.layout.roles;
    const rows = applyMends(preview.layout.rows, mends);
    return { ...preview.layout, rows, roles: roles?.length === guessed.length ? roles : guessed };
  }, [preview, mends, roles]);
  const rowAt = (index: number): Row => preview?.layout.rows[index] ?? { number: 0, cells: [] };

  const draft = useMemo(() => {
    // A file needs no draft, since it can be chosen again.
    if (typeof input !== "string" || !input) return undefined;
    return { input, choices, roles, mends: preview ? portableMends(mends, preview.layout.rows) : mends };
  }, [input, choices, roles, mends, preview]);
  useDraftPart("list", draft, (kept) => {
    setInput(kept.input);
    setChoices(kept.choices);
    setRoles(kept.roles);
    setMends(kept.mends);
  });
  const forgetDraft = useForgetDraft();

  return {
    purpose,
    input,
    setInput(next) {
      // Editing the text keeps the teacher's choices. A file or an emptied box resets them.
      if (typeof next !== "string" || typeof input !== "string" || !next) {
        setChoices({});
        setRoles(undefined);
        setMends([]);
        setLast(undefined);
      }
      setInput(next);
    },
    isReading: request !== undefined && request !== last?.request,
    failure: reading && "failure" in reading ? reading.failure : undefined,
    retry: () => setChoices({}),
    preview,
    layout,
    choices,
    choose(changed) {
      if ("sheet" in changed || "separator" in changed) setRoles(undefined);
      setChoices({ ...choices, ...changed });
    },
    setRoles,
    swap: () => setRoles(layout && swapRoles(layout.roles)),
    mend: (index, mend) => setMends((all) => withMend(all, rowAt(index), index, mend)),
    isMended: (index) => mends.some((mend) => mend.index === index),
    forgetDraft,
  };
}
