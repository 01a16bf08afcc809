import { DoorOpen, Eye, Lock, Users } from "lucide-react";
import type { ReactNode } from "react";
import { AccountCard } from "@/app/(visitor)/account-card";
import { ButtonLink } from "@/app/_ui/button-link";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { EmptyState } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { Translations } from "@/app/_ui/translations";
import type { Teacher } from "@/lib/access/teacher";
import { withReturnPath } from "@/lib/auth/return-path";
import { currentTeacher } from "@/lib/auth/session";
import { accountSettings } from "@/lib/auth/settings";
import { departmentName } from "@/lib/departments/department";
import { viewInvitation } from "@/lib/departments/invitations";
import { getT, requestLocale } from "@/lib/i18n/request";
import { JoinButton } from "./join-button";

const EFFECTS = [
  { effect: "private", Icon: Lock },
  { effect: "shared", Icon: Users },
  { effect: "admins", Icon: Eye },
  { effect: "leaving", Icon: DoorOpen },
] as const;

export const generateMetadata = titled("department", (t) => t("invitation.pageTitle"));

async function NextStep({ teacher, token }: { teacher: Teacher | null; token: string }): Promise<ReactNode> {
  const t = await getT("department");
  const leadingBack = (address: string): string => withReturnPath(address, `/invitation/${token}`);
  if (!teacher || teacher.isGuest) {
    const isClosed = accountSettings().SIGN_UP === "closed";
    return (
      <>
        <ButtonLink href={leadingBack("/sign-in")} look="primary">
          {t("invitation.signIn")}
        </ButtonLink>
        {isClosed ? (
          <Notice tone="note">{t("invitation.closed")}</Notice>
        ) : (
          <ButtonLink href={leadingBack("/sign-up")}>{t("invitation.signUp")}</ButtonLink>
        )}
      </>
    );
  }
  if (teacher.isInDepartment) {
    return (
      <>
        <Notice tone="note">{t("invitation.leaveFirst", { name: await departmentName(teacher) })}</Notice>
        <ButtonLink href="/department">{t("invitation.open")}</ButtonLink>
      </>
    );
  }
  return (
    <Translations namespaces={["department"]}>
      <JoinButton token={token} name={teacher.name} />
      <Link href={leadingBack("/sign-in")} className="link self-center">
        {t("invitation.otherAccount")}
      </Link>
    </Translations>
  );
}

interface Props {
  params: Promise<{ token: string }>;
}

export default async function InvitationPage({ params }: Props): Promise<ReactNode> {
  const [{ token }, t, teacher] = [await params, await getT("department"), await currentTeacher()];
  const invitation = await viewInvitation(teacher, token);
  const ownDepartment = teacher?.isInDepartment && (
    <ButtonLink href="/department" look="primary">
      {t("invitation.open")}
    </ButtonLink>
  );
  if (!invitation) {
    return (
      <EmptyState isPage title={t("invitation.gone")} detail={t("problem.invitationGone")}>
        {ownDepartment}
      </EmptyState>
    );
  }
  const { name, admins, isMember } = invitation;
  if (isMember) {
    return (
      <EmptyState isPage title={t("invitation.isMember", { name })}>
        {ownDepartment}
      </EmptyState>
    );
  }
  const names = new Intl.ListFormat(await requestLocale()).format(admins);
  return (
    <div className="wrap-anywhere">
      <AccountCard title={t("invitation.title", { name })}>
        <p className="text-ink-soft">{t("invitation.runBy", { names })}</p>
        <ul className="flex flex-col gap-3">
          {EFFECTS.map(({ effect, Icon }) => (
            <li key={effect} className="flex gap-3">
              <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-accent" />
              {t(`invitation.effect.${effect}`)}
            </li>
          ))}
        </ul>
        <NextStep teacher={teacher} token={token} />
      </AccountCard>
    </div>
  );
}
