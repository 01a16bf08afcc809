"use client";

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useHydrated } from "./use-hydrated";

interface Props {
  at: Date;
  isDay?: boolean;
  dateStyle?: "medium" | "long";
  /** The default is the page's language. */
  language?: string;
}

/** A date and time in the browser's zone, which the server does not know. */
export function LocalTime({ at, isDay = false, dateStyle = "medium", language }: Props): ReactNode {
  const { i18n } = useTranslation("common");
  const isHydrated = useHydrated();
  // The browser's regional variant of the language decides whether the day or the month comes first.
  const locale = isHydrated
    ? navigator.languages.find((tag) => tag.split("-")[0] === (language ?? i18n.language))
    : undefined;
  return (
    <time dateTime={at.toISOString()}>
      {isHydrated &&
        at.toLocaleString(locale ?? language ?? i18n.language, {
          dateStyle,
          timeStyle: isDay ? undefined : "short",
        })}
    </time>
  );
}
