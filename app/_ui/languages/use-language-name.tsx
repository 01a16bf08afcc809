"use client";

import { createContext, use, useCallback, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { languageName } from "@/lib/text/language";

const Context = createContext<ReadonlyMap<string, string>>(new Map());

interface Props {
  /** The names are keyed by language tag, and add to those of an outer provider. */
  names: Record<string, string>;
  children: ReactNode;
}

export function LanguageNamesProvider({ names, children }: Props): ReactNode {
  const outer = use(Context);
  const all = useMemo(() => new Map([...outer, ...Object.entries(names)]), [outer, names]);
  return <Context value={all}>{children}</Context>;
}

/** Gives the server's name for a language, or else the browser's. */
export function useLanguageName(): (tag: string) => string {
  const names = use(Context);
  const locale = useTranslation("sets").i18n.language;
  return useCallback((tag) => names.get(tag) ?? languageName(tag, locale), [names, locale]);
}
