import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Notice } from "@/app/_ui/notice";
import { PageHeader } from "@/app/_ui/page-parts";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";
import { listPlatforms } from "@/lib/lti/platforms";
import { registrationAddress, toolAddresses, toolOrigin } from "@/lib/lti/tool-addresses";
import { SettingsSection } from "../section";
import { AddForm } from "./add-form";
import { PlatformSetUp } from "./platform-set-up";
import { UnlinkButton } from "./unlink-button";

export default async function LmsPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [t, platforms, origin] = [
    await getT("lms"),
    await listPlatforms(teacher),
    toolOrigin(await headers()),
  ];
  const mayAdd = teacher.isAdmin && !teacher.isGuest;
  return (
    <>
      <PageHeader title={t("title")} detail={t("detail")} />
      <div className="mb-5 empty:hidden">
        <Notice tone="note">
          {mayAdd
            ? !origin.startsWith("https:") && t("setUp.needsHttps", { address: `\u2066${origin}\u2069` })
            : t("problem.adminsOnly")}
        </Notice>
      </div>
      {platforms.map(({ id, name, isRegistered, isLinked, setUp }) => (
        <SettingsSection
          key={id}
          title={name}
          detail={t(isRegistered ? "setUp.registered" : "setUp.waiting")}
        >
          {isLinked && <UnlinkButton id={id} />}
          {setUp && (
            <PlatformSetUp
              id={id}
              name={name}
              setUp={setUp}
              addresses={toolAddresses(origin, id)}
              registration={setUp.registrationToken && registrationAddress(origin, setUp.registrationToken)}
            />
          )}
        </SettingsSection>
      ))}
      {mayAdd && (
        <SettingsSection title={t("setUp.add")}>
          <AddForm key={platforms.length} isFirst={platforms.length === 0} />
        </SettingsSection>
      )}
    </>
  );
}
