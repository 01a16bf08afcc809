import type { Page } from "@playwright/test";
import { callApi } from "./browser";

/** A German set with no translations yet, for whoever is signed in on the page. */
export async function makeSet(page: Page, terms: string[], details = {}) {
  const entries = terms.map((term) => ({ term }));
  const set = { title: "Tiere", language: "de", translationLanguage: "en", entries, ...details };
  return (await callApi(page, "POST", "/api/sets", set)).body.id as string;
}
