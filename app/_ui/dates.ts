import { headers } from "next/headers";
import { browserLanguage } from "@/lib/i18n/browser-language";
import { requestLocale } from "@/lib/i18n/request";
import { dateOf, type Day } from "@/lib/review/days";

/** The browser's own variant knows whether the day or the month comes first, and when a week begins. */
export async function dateLocale(): Promise<string> {
  const [locale, own] = [await requestLocale(), browserLanguage(await headers())];
  return own.split("-")[0] === locale ? own : locale;
}

export async function dayFormat(
  options: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" },
): Promise<(day: Day) => string> {
  const format = new Intl.DateTimeFormat(await dateLocale(), { ...options, timeZone: "UTC" });
  return (day) => format.format(dateOf(day));
}
