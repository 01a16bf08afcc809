import { teacherClassesSql } from "@/lib/access/scopes";
import type { Teacher } from "@/lib/access/teacher";
import { allOf, sql, type Sql } from "./scope";

/**
 * A query for the students of the teacher's classes that meet a condition on `c`, with those who have since moved to
 * another class. Each student comes once, with the class that they were in last. `until` is when they moved on, after
 * which their review is their next teacher's to see. One who stayed until their class was archived has not `left` it.
 */
export function classLists(teacher: Teacher, condition: Sql | "" | undefined): Sql {
  const scope = allOf(teacherClassesSql(teacher, "c"), condition);
  return sql`
    SELECT DISTINCT ON ("studentId") * FROM (
      SELECT s.id AS "studentId", c.id AS "classId", c.name AS "className", s.position,
        s."removedAt" IS NOT NULL AS "hasLeft", 'infinity'::timestamp AS until
      FROM "Student" s JOIN "Class" c ON c.id = s."classId" WHERE ${scope}
      UNION ALL
      SELECT f."studentId", c.id, c.name, f.position, coalesce(f."leftAt" < c."archivedAt", true), f."leftAt"
      FROM "FormerPlace" f JOIN "Class" c ON c.id = f."classId" WHERE ${scope}
    ) places ORDER BY "studentId", until DESC`;
}
