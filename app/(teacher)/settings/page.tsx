import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/button-link";
import { PageHeader } from "@/app/_ui/page-parts";
import { ProviderRefusalNotice } from "@/app/_ui/provider-refusal";
import { titled } from "@/app/_ui/titled";
import { TranslationNote } from "@/app/_ui/translation-note";
import { accountDetails } from "@/lib/auth/accounts";
import { providers } from "@/lib/auth/providers";
import { requireTeacher } from "@/lib/auth/session";
import { listClasses } from "@/lib/classes/classes";
import { getT } from "@/lib/i18n/request";
import { RETENTION_CHOICES, getRetention } from "@/lib/privacy/retention";
import { NameForm, PasswordForm } from "./account-forms";
import { DataButtons } from "./data-buttons";
import { ProviderButton } from "./provider-button";
import { RetentionForm } from "./retention-form";
import { SettingsRow, SettingsSection } from "./section";

export const generateMetadata = titled("common", (t) => t("area.settings"));

interface Props {
  searchParams: Promise<{ error?: unknown }>;
}

export default async function SettingsPage({ searchParams }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { email, hasPassword, issuers } = await accountDetails(teacher);
  const classes = await listClasses(teacher, { withArchived: true });
  const [t, common, home] = [await getT("account"), await getT("common"), await getT("home")];
  const lms = await getT("lms");
  return (
    <>
      <PageHeader title={common("area.settings")} detail={email && <bdi>{email}</bdi>} />
      <div className="mb-5 empty:hidden">
        <ProviderRefusalNotice error={(await searchParams).error} />
      </div>
      {email && (
        <>
          <SettingsSection title={t("name.title")}>
            <NameForm name={teacher.name} />
          </SettingsSection>
          <SettingsSection
            title={t("password.title")}
            detail={`${t(hasPassword ? "password.detail" : "password.none")} ${home("reset.endsLinks")}`}
          >
            <PasswordForm email={email} hasPassword={hasPassword} />
          </SettingsSection>
        </>
      )}
      {email && providers().length > 0 && (
        <SettingsSection title={t("providers.title")}>
          <ul>
            {providers().map(({ id, name, issuer }) => (
              <SettingsRow
                key={id}
                label={issuers.includes(issuer) ? t("providers.connected", { name }) : name}
              >
                <ProviderButton
                  id={id}
                  name={name}
                  hasPassword={hasPassword}
                  isConnected={issuers.includes(issuer)}
                />
              </SettingsRow>
            ))}
          </ul>
        </SettingsSection>
      )}
      {email && (
        <SettingsSection title={lms("title")} detail={lms("detail")}>
          <ButtonLink href="/settings/lms" className="self-start">
            {lms("open")}
          </ButtonLink>
        </SettingsSection>
      )}
      <SettingsSection title={t("data.title")} detail={t("data.detail")}>
        {email && (
          <RetentionForm
            {...await getRetention(teacher)}
            choices={RETENTION_CHOICES}
            hasPassword={hasPassword}
          />
        )}
        {teacher.isInDepartment && <p className="text-ink-soft">{t("retention.longestHolds")}</p>}
        <ul className="empty:hidden">
          {classes.map(({ id, name }) => (
            <SettingsRow key={id} label={<bdi>{name}</bdi>}>
              <ButtonLink
                href={`/settings/classes/${id}`}
                size="small"
                aria-label={`${t("data.open")}: ${name}`}
              >
                {t("data.open")}
              </ButtonLink>
            </SettingsRow>
          ))}
        </ul>
      </SettingsSection>
      <SettingsSection title={t("account.title")} detail={t("account.detail")}>
        <div className="flex flex-wrap gap-3">
          <DataButtons of="account" hasPassword={hasPassword} isInDepartment={teacher.isInDepartment} />
        </div>
      </SettingsSection>
      <TranslationNote className="text-center" />
    </>
  );
}
