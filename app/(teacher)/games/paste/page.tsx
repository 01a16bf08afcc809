import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/page-parts";
import { titled } from "@/app/_ui/titled";
import { requireTeacher } from "@/lib/auth/session";
import { getT } from "@/lib/i18n/request";
import { listSets } from "@/lib/sets/sets";
import { FirstSteps } from "../first-steps";

export const generateMetadata = titled("common", (t) => t("playNow.play"));

export default async function PastePage(): Promise<ReactNode> {
  const teacher = await requireTeacher();
  return (
    <>
      <PageHeader title={(await getT("common"))("playNow.play")} />
      <FirstSteps teacher={teacher} hasSet={(await listSets(teacher)).length > 0} />
    </>
  );
}
