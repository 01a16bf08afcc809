import { Download, QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/button-class";
import { ButtonLink } from "@/app/_ui/button-link";
import { LocalTime } from "@/app/_ui/local-time";
import { Notice } from "@/app/_ui/notice";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import type { Teacher } from "@/lib/access/teacher";
import { studentProviders } from "@/lib/auth/school/openid";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { listCodes } from "@/lib/classes/personal-codes";
import { listAccountLinks } from "@/lib/classes/school-accounts";
import { getT } from "@/lib/i18n/request";
import { keepsSignIn } from "@/lib/review/kept-sign-in";
import { personalLink } from "@/lib/review/personal-links";
import { studentAddress } from "@/lib/review/student-address";
import { NotProjecting, mustAsk, type PrivateQuery } from "../not-projecting";
import { AddressWarning } from "../student-address";
import { LinkAccountButton, UnlinkAccountButton } from "./account-buttons";
import { CopyLinkButton } from "./copy-link-button";
import { KeepSignInSwitch } from "./keep-sign-in-switch";

export const generateMetadata = titled("homework", (t) => t("title"));

const FORMATS = ["xlsx", "csv"] as const;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<PrivateQuery>;
}

async function Students({ teacher, classId }: { teacher: Teacher; classId: string }): Promise<ReactNode> {
  const [t, address] = [await getT("homework"), await studentAddress()];
  const [students, links] = await Promise.all([
    listCodes(teacher, classId),
    listAccountLinks(teacher, classId),
  ]);
  const canLink = studentProviders().length > 0;
  return (
    <section aria-labelledby="students" className="flex flex-col gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id="students" className="text-2xl font-black">
          {t("students")}
        </h2>
        {canLink && (
          <p className="font-bold">{t("account.summary", { linked: links.size, total: students.length })}</p>
        )}
      </div>
      <ul className="card divide-y divide-line empty:hidden">
        {students.map(({ id, name, code }) => {
          const link = links.get(id);
          return (
            <li key={id} aria-label={name} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
              <div className="min-w-0 grow basis-40">
                <bdi className="font-black wrap-anywhere">{name}</bdi>
                {link && (
                  <p className="text-sm font-bold text-good">
                    {t(link.isByCard ? "account.byCard" : "account.byTeacher", {
                      provider: link.providerName,
                    })}{" "}
                    <span className="font-normal text-ink-soft">
                      <LocalTime at={link.linkedAt} />
                    </span>
                  </p>
                )}
              </div>
              {link ? (
                <UnlinkAccountButton studentId={id} name={name} />
              ) : (
                canLink && <LinkAccountButton studentId={id} name={name} />
              )}
              <CopyLinkButton name={name} link={personalLink(address, code)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export default async function StudentSignInPage({ params, searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, archivedAt } = await orNotFound(getClass(teacher, (await params).id));
  const [t, classes, query] = [await getT("homework"), await getT("classes"), await searchParams];
  const providers = studentProviders().map(({ name }) => name);
  return (
    <Translations namespaces={["homework", "classes"]}>
      <PageHeader title={t("title")} detail={t("detail")}>
        <ButtonLink href={`/classes/${id}/cards`}>
          <QrCode aria-hidden />
          {classes("cards.title")}
        </ButtonLink>
        <ButtonLink href={`/classes/${id}/review`}>{classes("review.back")}</ButtonLink>
      </PageHeader>
      <div className="flex flex-col gap-6">
        <Notice tone="note">{archivedAt && classes("review.archived")}</Notice>
        <AddressWarning classId={id} />
        <div className="grid gap-4 *:flex *:min-w-0 *:flex-col *:gap-2 *:p-5 *:wrap-anywhere lg:auto-cols-fr lg:grid-flow-col [&_h2]:text-xl [&_h2]:font-black">
          <section className="card">
            <h2>{t("keep.title")}</h2>
            <p>{t("keep.detail")}</p>
            <KeepSignInSwitch classId={id} isOn={await keepsSignIn(teacher, id)} />
          </section>
          <section className="card">
            <h2>{t("links.title")}</h2>
            <p>{t("links.detail")}</p>
            <div className="flex flex-wrap gap-2">
              {FORMATS.map((format) => (
                <a
                  key={format}
                  href={`/api/review/classes/${id}/links?format=${format}`}
                  download
                  className={buttonClass({})}
                >
                  <Download aria-hidden />
                  {t(`links.${format}`)}
                </a>
              ))}
            </div>
          </section>
          {providers.length > 0 && (
            <section className="card">
              <h2>{t("account.title")}</h2>
              <p>
                {t("account.detail", {
                  providers: providers.join(" / "),
                  address: `\u2066${await studentAddress()}/review\u2069`,
                })}
              </p>
            </section>
          )}
        </div>
        {(await mustAsk(teacher, query)) ? (
          <NotProjecting query={query} />
        ) : (
          <Students teacher={teacher} classId={id} />
        )}
      </div>
    </Translations>
  );
}
