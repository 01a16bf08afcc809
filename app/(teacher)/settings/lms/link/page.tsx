import type { ReactNode } from "react";
import { EmptyState } from "@/app/_ui/page-parts";
import { requireTeacher } from "@/lib/auth/session";
import { describeProblem, getT } from "@/lib/i18n/request";
import { keptLinkPass, linkOffer } from "@/lib/lti/teacher-links";
import { isProblem } from "@/lib/problem";
import { LinkForm } from "./link-form";

export default async function LinkPage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  const [t, pass] = [await getT("lms"), await keptLinkPass()];
  const offer = await linkOffer(teacher, pass).catch((error: unknown) =>
    isProblem(error) ? describeProblem(error) : Promise.reject(error),
  );
  if (typeof offer === "string") return <EmptyState isPage title={t("link.title")} detail={offer} />;
  return <LinkForm pass={pass} offer={offer} account={teacher.name} />;
}
