import "@fontsource-variable/nunito/index.css";
import "./theme.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { getT, requestLocale } from "@/lib/i18n/request";
import { directionOf } from "@/lib/text/language";
import { Translations } from "./_ui/translations";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getT("common");
  return { title: { default: t("appName"), template: `%s · ${t("appName")}` }, description: t("tagline") };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await requestLocale();
  return (
    <html lang={locale} dir={directionOf(locale)}>
      <body>
        <Translations namespaces={[]}>{children}</Translations>
      </body>
    </html>
  );
}
