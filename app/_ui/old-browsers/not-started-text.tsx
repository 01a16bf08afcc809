import type { ReactNode } from "react";
import type { Locale } from "@/lib/i18n/locales";
import { getT } from "@/lib/i18n/request";
import { PLAIN_NOTICE } from "./too-old";

/** The delay is an animation, since no script can be counted on. Reduced motion keeps `--without-motion`. */
const STYLE = `#not-started {
  ${PLAIN_NOTICE}; position: fixed; inset: 0 0.5em auto; z-index: 50; visibility: hidden;
  --without-motion: not-started 0s 15s forwards; animation: var(--without-motion);
}
@keyframes not-started { to { visibility: visible } }`;

/** Comes up after 15 seconds, unless the page's scripts have started and taken it away. */
export async function NotStartedText({ locale }: { locale?: Locale }): Promise<ReactNode> {
  const t = await getT("common", locale);
  return (
    <div id="not-started" role="alert" lang={locale}>
      <style>{STYLE}</style>
      <p>
        <b>{t("notStarted.title")}</b>
      </p>
      <p>{t("notStarted.detail")}</p>
      {/* An empty address is this page's own. */}
      <a href="" className="link inline-block py-2">
        {t("fault.retry")}
      </a>
    </div>
  );
}
