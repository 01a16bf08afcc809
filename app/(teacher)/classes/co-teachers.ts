import { memberNames } from "@/app/(teacher)/member-label";
import type { Teacher } from "@/lib/access/teacher";
import { listMembers, listStaffedClasses, type Member, type StaffedClass } from "@/lib/departments/members";
import { getT, requestLocale } from "@/lib/i18n/request";

interface CoTeachers {
  members: Member[];
  classes: StaffedClass[];
  /** By class: "With A and B", for each that has another teacher. */
  captions: Map<string, string>;
}

/** All empty for a teacher who works alone. */
export async function coTeachersOf(teacher: Teacher): Promise<CoTeachers> {
  if (!teacher.isInDepartment) return { members: [], classes: [], captions: new Map() };
  const [members, classes] = await Promise.all([listMembers(teacher), listStaffedClasses(teacher)]);
  const [t, locale] = [await getT("department"), await requestLocale()];
  const captions = classes.flatMap(({ id, teachers }): [string, string][] => {
    const others = teachers.filter((it) => it !== teacher.id);
    return others.length > 0
      ? [[id, t("teachers.with", { names: memberNames(others, members, locale) })]]
      : [];
  });
  return { members, classes, captions: new Map(captions) };
}
