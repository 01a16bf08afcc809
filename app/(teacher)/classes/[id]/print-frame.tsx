import { headers } from "next/headers";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PageHeader } from "@/app/_ui/page-parts";
import { PaperStyle } from "@/app/_ui/print/paper";
import { PrintButton } from "@/app/_ui/print/print-button";
import { browserLanguage } from "@/lib/i18n/browser-language";
import { getT, requestLocale } from "@/lib/i18n/request";
import { printOptions } from "@/lib/sets/print/options";

interface Props {
  classId: string;
  title: string;
  detail: string;
  canPrint: boolean;
  /** What is on the screen only. */
  children: ReactNode;
}

/** The top of a page whose rest is paper. */
export async function PrintFrame({ classId, title, detail, canPrint, children }: Props): Promise<ReactNode> {
  const t = await getT("classes");
  const { paper } = printOptions(
    {},
    { locale: await requestLocale(), browserLanguage: browserLanguage(await headers()) },
  );
  return (
    <div className="mb-6 print:hidden">
      <PaperStyle paper={paper} />
      <PageHeader title={title} detail={detail}>
        {canPrint && <PrintButton>{t("review.print")}</PrintButton>}
        <ButtonLink href={`/classes/${classId}/review`}>{t("review.back")}</ButtonLink>
      </PageHeader>
      <div className="flex flex-col gap-3">{children}</div>
    </div>
  );
}

/** Paper keeps its width, so a narrow screen scrolls it. */
export function PaperPages({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="region" aria-label={label} tabIndex={0} className="not-print:overflow-x-auto empty:hidden">
      {children}
    </div>
  );
}
