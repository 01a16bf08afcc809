import type { ReactNode } from "react";
import { dateLocale } from "@/app/_ui/dates";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import type { Teacher } from "@/lib/access/teacher";
import { getT } from "@/lib/i18n/request";
import { classRetention } from "@/lib/privacy/retention";

interface Props {
  teacher: Teacher;
  classId: string;
  /** Says nothing unless the period is about to begin for a class that the teacher has been given. */
  onlyWarns?: boolean;
}

/** In a department, a class's retention period need not be the one that its teacher chose. */
export async function RetentionNote({ teacher, classId, onlyWarns }: Props): Promise<ReactNode> {
  if (!teacher.isInDepartment) return null;
  const { months, coming } = await classRetention(teacher, classId);
  if (onlyWarns && !coming) return null;
  const [t, common, locale] = [await getT("account"), await getT("common"), await dateLocale()];
  const period = (count: number): string =>
    count.toLocaleString(locale, { style: "unit", unit: "month", unitDisplay: "long" });
  if (!coming) {
    return (
      <p className="text-ink-soft">
        {months === null
          ? t("retention.classUntilErased")
          : t("retention.classKept", { period: period(months) })}{" "}
        {t("retention.longestHolds")}
      </p>
    );
  }
  const date = coming.from.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
  return (
    <Notice tone="note">
      {t("retention.coming", { date, period: period(coming.months) })}{" "}
      <Link href="/settings" className="link">
        {common("area.settings")}
      </Link>
    </Notice>
  );
}
