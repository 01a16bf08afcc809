import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { EmptyState, PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { canSendMail } from "@/lib/auth/mail";
import { requireTeacher } from "@/lib/auth/session";
import { accountSettings } from "@/lib/auth/settings";
import { departmentName } from "@/lib/departments/department";
import { listInvitations } from "@/lib/departments/invitations";
import { listMembers, listStaffedClasses } from "@/lib/departments/members";
import { joinAddress } from "@/lib/games/seats/join-address";
import { getT } from "@/lib/i18n/request";
import { Classes } from "./classes";
import { Invite } from "./invite";
import { Members } from "./members";
import { RenameButton } from "./name-form";
import { Start } from "./start";

export const generateMetadata = titled("common", (t) => t("area.department"));

export default async function DepartmentPage(): Promise<ReactNode> {
  const [teacher, t] = [await requireTeacher(), await getT("department")];
  if (teacher.isGuest) {
    return (
      <EmptyState isPage title={t("problem.needsAccount")}>
        <ButtonLink href="/sign-up?next=/department" look="primary">
          {t("invitation.signUp")}
        </ButtonLink>
      </EmptyState>
    );
  }
  if (!teacher.isInDepartment) return <Start />;
  const name = await departmentName(teacher);
  const [members, classes] = [await listMembers(teacher), await listStaffedClasses(teacher)];
  const staff = { members, classes, accountId: teacher.id };
  return (
    <>
      <PageHeader title={<bdi>{name}</bdi>} detail={t("teacherCount", { count: members.length })}>
        {teacher.isAdmin && <RenameButton name={name} />}
      </PageHeader>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5">
          {teacher.isAdmin && (
            <Invite
              {...await listInvitations(teacher)}
              address={await joinAddress()}
              hasMail={canSendMail()}
              isSignUpOpen={accountSettings().SIGN_UP === "open"}
            />
          )}
          <Members {...staff} isAdmin={teacher.isAdmin} />
        </div>
        <Classes {...staff} isAdmin={teacher.isAdmin} />
      </div>
    </>
  );
}
