import "@fontsource-variable/nunito/index.css";
import "./theme.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { getT, requestLocale } from "@/lib/i18n/request";
import { directionOf } from "@/lib/text/language";
import { FaultTextProvider } from "./_ui/fault-text";
import { Polyfills } from "./_ui/old-browsers/polyfills";
import { TooOldNotice } from "./_ui/old-browsers/too-old";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getT("common");
  return { title: { default: t("appName"), template: `%s · ${t("appName")}` }, description: t("tagline") };
}

/** It loads no i18next. Each area has its own `Translations`. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [locale, t] = [await requestLocale(), await getT("common")];
  return (
    <html lang={locale} dir={directionOf(locale)}>
      <body>
        <Polyfills />
        <TooOldNotice />
        <FaultTextProvider text={t("fault", { returnObjects: true })}>{children}</FaultTextProvider>
      </body>
    </html>
  );
}
