import type { ReactNode } from "react";
import { Hat } from "@/app/_ui/hat";
import { Link } from "@/app/_ui/link";
import { orNotFound } from "@/app/_ui/or-not-found";
import { EmptyState } from "@/app/_ui/page-parts";
import { CutPage } from "@/app/_ui/print/paper";
import { QrCode } from "@/app/_ui/qr-code";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { listCodes } from "@/lib/classes/personal-codes";
import { getT } from "@/lib/i18n/request";
import { personalLink } from "@/lib/review/personal-links";
import { studentAddress } from "@/lib/review/student-address";
import { NotProjecting, mustAsk, type PrivateQuery } from "../not-projecting";
import { PaperPages, PrintFrame } from "../print-frame";
import { newCardNote } from "../review/new-card-note";
import { ReplaceCardButton } from "../review/replace-card-button";
import { AddressWarning } from "../student-address";

export const generateMetadata = titled("classes", (t) => t("cards.title"));

const PATH = "/review";
const GRID = { columns: 2, rows: 5 };
const CARDS_A_PAGE = GRID.columns * GRID.rows;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<PrivateQuery>;
}

export default async function CardsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id: classId, name: className } = await orNotFound(getClass(teacher, (await params).id));
  const [t, query, address] = [await getT("classes"), await searchParams, await studentAddress()];
  const [homework, note] = [await getT("homework"), await newCardNote()];
  const isGuarded = await mustAsk(teacher, query);
  const all = isGuarded ? [] : await listCodes(teacher, classId);
  const students = all.filter(({ id }) => !query.student || id === query.student);
  const pages = Array.from({ length: Math.ceil(students.length / CARDS_A_PAGE) }, (_, page) =>
    students.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE),
  );
  return (
    <>
      <PrintFrame
        classId={classId}
        title={t("cards.title")}
        detail={t("cards.detail")}
        canPrint={students.length > 0}
      >
        <AddressWarning classId={classId} />
        <Link href={`/classes/${classId}/sign-in`} className="link self-start">
          {homework("title")}
        </Link>
        {isGuarded ? (
          <NotProjecting query={query} />
        ) : (
          students.length === 0 && <EmptyState title={t("student.emptyTitle")} />
        )}
      </PrintFrame>
      <PaperPages label={t("cards.title")}>
        {pages.map((page, at) => (
          <CutPage key={at} grid={GRID}>
            {page.map(({ id, name, code }) => (
              <li key={id} aria-label={name} className="flex items-center gap-[2mm] p-[3mm]">
                <div className="flex h-full min-w-0 grow flex-col justify-between">
                  <div className="flex min-h-0 gap-[1.5mm] overflow-hidden">
                    <Hat className="size-[9mm] shrink-0" />
                    <p className="min-w-0 leading-tight wrap-anywhere">
                      <span className="line-clamp-2 text-[12pt] font-black">
                        <bdi>{name}</bdi>
                      </span>
                      <bdi className="text-[8pt]">{className}</bdi>
                    </p>
                  </div>
                  <p className="text-[8pt] leading-tight">
                    {t("cards.how")}{" "}
                    <span dir="ltr" className="block w-fit font-mono font-bold wrap-anywhere">
                      {address.replace("https://", "")}
                      <wbr />
                      {PATH}
                    </span>
                  </p>
                  <p data-code dir="ltr" className="w-fit font-mono text-[14pt] font-bold whitespace-nowrap">
                    {code.match(/.{1,4}/g)?.join(" ")}
                  </p>
                </div>
                <div className="flex w-[38mm] shrink-0 flex-col items-center">
                  <QrCode
                    text={personalLink(address, code)}
                    label={t("cards.qr", { name })}
                    className="size-[34mm]"
                  />
                  <div className="leading-none print:hidden">
                    <ReplaceCardButton classId={classId} studentId={id} name={name} note={note} />
                  </div>
                </div>
              </li>
            ))}
          </CutPage>
        ))}
      </PaperPages>
    </>
  );
}
