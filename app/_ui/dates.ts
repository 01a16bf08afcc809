import { headers } from "next/headers";
import { browserLanguage } from "@/lib/i18n/browser-language";
import { requestLocale } from "@/lib/i18n/request";
import { dateOf, type Day } from "@/lib/review/days";

/**
 * Prefers the browser's regional variant of the page's language, which sets the order of a date and the week's
 * first day.
 */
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
