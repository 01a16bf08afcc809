import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { hasSchoolAccount, linkedStudents } from "@/lib/auth/school/identities";
import { offeredProviders } from "@/lib/auth/school/school-session";
import type { StudentSignIn } from "@/lib/auth/student-session";
import { getT } from "@/lib/i18n/request";
import { DashboardSection } from "../dashboard/sections";
import { ClassButtons } from "./class-buttons";
import { SchoolLinks } from "./school-links";

interface Props {
  signIn: StudentSignIn;
}

/** Only the account opens a child's other classes. A card opens just its own. */
export async function ClassSwitcher({
  signIn,
  next = "/review",
}: Props & { next?: string }): Promise<ReactNode> {
  const students = signIn.basis?.kind === "account" ? await linkedStudents(signIn.basis.account) : [];
  if (students.length < 2) return null;
  return <ClassButtons students={students} currentId={signIn.student.id} next={next} />;
}

/** It offers a card's holder to link an account, and an account's holder to add a class. */
export async function SchoolAccountSection({ signIn: { student, basis } }: Props): Promise<ReactNode> {
  if ((await offeredProviders()).length === 0 || basis?.kind === "seat") return null;
  const t = await getT("review");
  if (basis) {
    return (
      <ButtonLink href={`/review/school?known=${(await linkedStudents(basis.account)).length}`}>
        <Plus aria-hidden />
        {t("school.addClass")}
      </ButtonLink>
    );
  }
  if (await hasSchoolAccount(student)) return null;
  return (
    <DashboardSection title={t("school.title")}>
      <p className="text-ink-soft">{t("school.offer")}</p>
      <SchoolLinks links />
    </DashboardSection>
  );
}
