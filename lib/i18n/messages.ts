import type { ResourceLanguage } from "i18next";
import { logError } from "@/lib/log";
import { remembered } from "@/lib/remembered";
import type { Locale } from "./locales";
import type { Namespace } from "./namespaces";

interface Tree {
  [key: string]: string | Tree;
}

async function read(locale: Locale, namespace: Namespace): Promise<Tree> {
  return ((await import(`../../locales/${locale}/${namespace}.json`)) as { default: Tree }).default;
}

function overlay(base: Tree, over: Tree): Tree {
  const merged = { ...base };
  // English has no forms for "two", "few" or "many", which other languages ask for.
  for (const [key, value] of Object.entries(base)) {
    if (!key.endsWith("_other") || key in over) continue;
    for (const form of ["zero", "two", "few", "many"]) merged[key.replace(/other$/, form)] ??= value;
  }
  for (const [key, value] of Object.entries(over)) {
    const under = base[key];
    merged[key] = typeof value === "object" && typeof under === "object" ? overlay(under, value) : value;
  }
  return merged;
}

/** English fills any gap here, on the server, so that a browser loads one language and not two. */
export async function loadMessages(
  locale: Locale,
  namespaces: readonly Namespace[],
): Promise<ResourceLanguage> {
  const load = async (namespace: Namespace): Promise<[Namespace, Tree]> => {
    const english = await read("en", namespace);
    if (locale === "en") return [namespace, english];
    const translated = await read(locale, namespace).catch((error: unknown) => {
      logError(`The texts in ${locale}/${namespace} could not be loaded`, error);
      return {};
    });
    return [namespace, overlay(english, translated)];
  };
  return Object.fromEntries(await Promise.all(namespaces.map(load)));
}

/** By language, and then by list of namespaces. */
const jsonTexts = remembered((locale: Locale) =>
  remembered(async (list: string) =>
    JSON.stringify(await loadMessages(locale, list.split(",") as Namespace[])).replaceAll("<", "\\u003c"),
  ),
);

/** For a page, which sends one text far more cheaply than a thousand keys. It is safe inside a script tag. */
export function messagesJson(locale: Locale, namespaces: readonly Namespace[]): Promise<string> {
  return jsonTexts(locale)(namespaces.join());
}
