import { ArrowLeft } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { Hat } from "@/app/_ui/hat";
import { linkedStudents } from "@/lib/auth/school/identities";
import { linkCodeFor } from "@/lib/auth/school/link-codes";
import { currentSchoolAccount, reviewPath } from "@/lib/auth/school/school-session";
import { currentStudent } from "@/lib/auth/student-session";
import { getT } from "@/lib/i18n/request";
import { SignInForm } from "../parts/sign-in-form";
import { ClassButtons } from "./class-buttons";
import { LeaveAccountButton, UntilLinked } from "./waiting";

interface Props {
  /** `known` is how many classes the account had when its holder asked to add one. */
  searchParams: Promise<{ next?: unknown; known?: unknown }>;
}

/** Comes between the provider and the review, unless the account opens exactly one class. */
export default async function SchoolAccountPage({ searchParams }: Props): Promise<ReactNode> {
  const [t, query, account] = [await getT("review"), await searchParams, await currentSchoolAccount()];
  const next = reviewPath(query.next);
  if (!account) redirect(next);
  const students = await linkedStudents(account);
  const wayOut = (await currentStudent()) ? (
    <ButtonLink href="/review" look="quiet" className="mt-auto">
      <ArrowLeft aria-hidden className="rtl:-scale-x-100" />
      {t("title")}
    </ButtonLink>
  ) : (
    <LeaveAccountButton />
  );
  if (students.length > (Number(query.known) || 0)) {
    return (
      <>
        <Hat className="mx-auto mt-6 size-28" />
        <h1 className="text-center text-3xl font-black">{t("school.choose")}</h1>
        <ClassButtons students={students} next={next} />
        {wayOut}
      </>
    );
  }
  return (
    <>
      <UntilLinked known={students.length} />
      <section className="flex flex-col items-center gap-3 rounded-3xl bg-accent p-5 text-center text-white shadow-card">
        <h1 className="text-2xl leading-tight font-black">{t("school.showCode")}</h1>
        <p
          data-link-code
          dir="ltr"
          className="-rotate-1 rounded-md bg-slip-simple px-5 py-3 font-mono text-4xl font-black whitespace-nowrap text-ink shadow-card"
        >
          {(await linkCodeFor(account)).replace(/^.{3}/, "$& ")}
        </p>
        <p>{t("school.showCodeDetail")}</p>
      </section>
      <h2 className="mt-2 text-xl font-black">{t("school.haveCard")}</h2>
      <SignInForm afterLinking={next} />
      {wayOut}
    </>
  );
}
