import type { TFunction } from "i18next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Notice } from "@/app/_ui/notice";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { PaperStyle } from "@/app/_ui/print/paper";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import { requireTeacher } from "@/lib/auth/session";
import { isGameOn } from "@/lib/games/store/games";
import { browserLanguage } from "@/lib/i18n/browser-language";
import { getT, requestLocale } from "@/lib/i18n/request";
import type { Entry } from "@/lib/sets/entry";
import { printOptions, printQuery, type Printout } from "@/lib/sets/print/options";
import { getSet } from "@/lib/sets/sets";
import { directionOf } from "@/lib/text/language";
import { CardSheets } from "./cards";
import { NumbersSheet, StudySheet } from "./lists";
import { PrintControls } from "./print-controls";
import { BlankSlips, PictureSlips, WordSlips, hasPicture } from "./slips";

export const generateMetadata = titled("print", (t) => t("title"));

const PRINTOUT_PAGES = {
  slips: WordSlips,
  pictures: PictureSlips,
  blank: BlankSlips,
  study: StudySheet,
  numbers: NumbersSheet,
  cards: CardSheets,
};

function whyEmpty(printout: Printout, entries: Entry[], t: TFunction<"print">): string | undefined {
  if (printout === "blank" || printout === "cards") return undefined;
  if (entries.length === 0) return t("noWords");
  return printout === "pictures" && !entries.some(hasPicture) ? t("noPictures") : undefined;
}

function noteOn(printout: Printout, entries: Entry[], t: TFunction<"print">): string | undefined {
  if (printout === "numbers") return t("secret");
  if (printout === "cards") return t("cards.fold");
  const count = entries.filter((entry) => !hasPicture(entry)).length;
  return printout === "pictures" && count > 0 ? t("leftOut", { count }) : undefined;
}

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function PrintPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const set = await orNotFound(getSet(teacher, (await params).id));
  const visitor = { locale: await requestLocale(), browserLanguage: browserLanguage(await headers()) };
  const options = printOptions(await searchParams, visitor);
  const [t, sheetT, reports] = await Promise.all([
    getT("print"),
    getT("print", options.locale),
    getT("reports"),
  ]);
  const Pages = PRINTOUT_PAGES[options.sheet];
  const lack = whyEmpty(options.sheet, set.entries, t);
  const isGuarded = options.sheet === "numbers" && !options.private && (await isGameOn(teacher));
  return (
    <Translations namespaces={["print"]}>
      <PaperStyle paper={options.paper} />
      <div className="print:hidden">
        <PageHeader title={t("title")} detail={<bdi className="wrap-anywhere">{set.title}</bdi>}>
          <ButtonLink href={`/sets/${set.id}`}>{t("back")}</ButtonLink>
        </PageHeader>
      </div>
      <div className="grid items-start gap-6 md:grid-cols-[20rem_1fr] print:block">
        <PrintControls
          options={options}
          hasTranslations={set.entries.some(({ translation }) => translation)}
          hasClues={set.entries.some(({ clues }) => clues.length > 0)}
          isEmpty={Boolean(lack) || isGuarded}
        />
        {lack ? (
          <EmptyState title={t(`sheet.${options.sheet}.name`)} detail={lack} />
        ) : isGuarded ? (
          <EmptyState title={reports("private.title")} detail={t("gameOn")}>
            <ButtonLink href={printQuery({ ...options, private: true })} replace look="primary">
              {reports("private.show")}
            </ButtonLink>
          </EmptyState>
        ) : (
          <section aria-label={t("preview")} className="min-w-0">
            <div className="mb-4 empty:hidden print:hidden">
              <Notice tone="note">{noteOn(options.sheet, set.entries, t)}</Notice>
            </div>
            {/* A narrow screen shrinks the whole page, so that the preview stays true to the paper. */}
            <div
              lang={options.locale}
              dir={directionOf(options.locale)}
              className="not-print:[zoom:0.36] not-print:sm:[zoom:0.45] not-print:lg:[zoom:0.75] not-print:xl:[zoom:1]"
            >
              <Pages set={set} options={options} t={sheetT} />
            </div>
          </section>
        )}
      </div>
    </Translations>
  );
}
