import { School } from "lucide-react";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button-class";
import { Notice } from "@/app/_ui/notice";
import { ASKED_PATH_HEADER, withReturnPath } from "@/lib/auth/return-path";
import { TRIP_NEWS, offeredProviders, reviewPath } from "@/lib/auth/school/school-session";
import { getT } from "@/lib/i18n/request";
import { publicUrl } from "@/lib/public-url";

/**
 * They start at the public address, because that is where the provider sends the student back. With `links`, the
 * account is linked to the student who is signed in.
 */
export async function SchoolLinks({ links = false }: { links?: boolean }): Promise<ReactNode> {
  const t = await getT("review");
  const next = reviewPath((await headers()).get(ASKED_PATH_HEADER));
  return (await offeredProviders()).map(({ id, name }) => {
    const start = `${publicUrl()}/api/review/school/${id}`;
    return (
      <a
        key={id}
        href={links ? `${start}?link` : withReturnPath(start, next)}
        // Providers refuse to be shown in a frame.
        target="_top"
        className={buttonClass({ className: "min-h-12 text-center" })}
      >
        <School aria-hidden />
        {t(links ? "school.linkWith" : "school.signInWith", { name })}
      </a>
    );
  });
}

/** Says how the trip to a provider ended. */
export async function SchoolNews({ news }: { news: unknown }): Promise<ReactNode> {
  const t = await getT("review");
  const known = TRIP_NEWS.find((it) => it === news);
  if (known === "linked") return <Notice tone="done">{t("school.linked")}</Notice>;
  return (
    <Notice tone="problem">{known && t(known === "failed" ? "school.failed" : `problem.${known}`)}</Notice>
  );
}
