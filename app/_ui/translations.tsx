import type { ReactNode } from "react";
import type { Locale } from "@/lib/i18n/locales";
import { messagesJson } from "@/lib/i18n/messages";
import type { Namespace } from "@/lib/i18n/namespaces";
import { requestLocale } from "@/lib/i18n/request";
import { I18nProvider } from "./i18n-provider";

interface Props {
  /** `common` is always included. */
  namespaces: Namespace[];
  /** The default is the visitor's language. */
  locale?: Locale;
  children: ReactNode;
}

/** Gives the client components inside it their translations, replacing those of any outer `Translations`. */
export async function Translations({ namespaces, locale, children }: Props): Promise<ReactNode> {
  const language = locale ?? (await requestLocale());
  return (
    <I18nProvider locale={language} messagesJson={await messagesJson(language, ["common", ...namespaces])}>
      {children}
    </I18nProvider>
  );
}
