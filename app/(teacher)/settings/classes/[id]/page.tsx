import type { ReactNode } from "react";
import { RetentionNote } from "@/app/(teacher)/retention-note";
import { ButtonLink } from "@/app/_ui/button-link";
import { orNotFound } from "@/app/_ui/or-not-found";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { accountDetails } from "@/lib/auth/accounts";
import { requireTeacher } from "@/lib/auth/session";
import { getClass } from "@/lib/classes/classes";
import { getT } from "@/lib/i18n/request";
import { DataButtons } from "../../data-buttons";
import { SettingsRow, SettingsSection } from "../../section";

export const generateMetadata = titled("account", (t) => t("data.title"));

interface Props {
  params: Promise<{ id: string }>;
}

export default async function ClassDataPage({ params }: Props): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const { id, name, students, removed } = await orNotFound(getClass(teacher, (await params).id));
  const { hasPassword } = await accountDetails(teacher);
  const t = await getT("account");
  return (
    <>
      <PageHeader title={<bdi>{name}</bdi>} detail={t("data.title")}>
        <ButtonLink href={`/classes/${id}`}>{t("class.back")}</ButtonLink>
      </PageHeader>
      <SettingsSection title={t("class.title")} detail={t("class.detail")}>
        <div className="flex flex-wrap gap-3">
          <DataButtons
            of="class"
            id={id}
            name={name}
            hasPassword={hasPassword}
            isInDepartment={teacher.isInDepartment}
          />
        </div>
        <RetentionNote teacher={teacher} classId={id} />
      </SettingsSection>
      {students.length + removed.length > 0 && (
        <SettingsSection title={t("student.title")} detail={t("student.detail")}>
          <ul>
            {[...students, ...removed].map((student) => (
              <SettingsRow
                key={student.id}
                label={
                  <>
                    <bdi>{student.name}</bdi>{" "}
                    {removed.includes(student) && (
                      <span className="font-normal text-ink-soft">{t("student.hasLeft")}</span>
                    )}
                  </>
                }
              >
                <DataButtons of="student" {...student} hasPassword={hasPassword} />
              </SettingsRow>
            ))}
          </ul>
        </SettingsSection>
      )}
    </>
  );
}
