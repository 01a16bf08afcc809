import type { ReactNode } from "react";
import { requestLocale } from "@/lib/i18n/request";
import { languageName } from "@/lib/text/language";
import { LanguageNamesProvider } from "./use-language-name";

/** The server names these languages for the components inside, because Chrome has no names for the rarer ones. */
export async function LanguageNames({
  tags,
  children,
}: {
  tags: string[];
  children: ReactNode;
}): Promise<ReactNode> {
  const locale = await requestLocale();
  const names = Object.fromEntries(tags.map((tag) => [tag, languageName(tag, locale)]));
  return <LanguageNamesProvider names={names}>{children}</LanguageNamesProvider>;
}
