// Names and Role Provisioning Services 2.0.
import { z } from "zod";
import type { LmsPlatform } from "@/lib/db/generated/client";
import { NAME_FIELDS, identifier, nameOf } from "./fields";
import { readAllPages } from "./services";
import { troubleProblem } from "./trouble";
import { SCOPE, courseRole } from "./vocabulary";

export interface Enrolled {
  subject: string;
  /** Empty if the LMS withholds it. */
  name: string;
  givenName?: string;
}

const member = z.object({
  ...NAME_FIELDS,
  user_id: identifier,
  roles: z.array(z.string()),
  status: z.string().nullish(),
});
const page = z.object({ members: z.array(member) }).transform(({ members }) => members);

/** The course's active students, each once, though an LMS may list someone once for each section. */
export async function readRoster(platform: LmsPlatform, address: string): Promise<Enrolled[]> {
  const mediaType = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
  const members = await readAllPages(platform, { scope: SCOPE.roster, address, mediaType, page });
  // A course has at least its teacher. Believing an empty list would remove the whole class.
  if (members.length === 0) throw troubleProblem("unreadable");
  const active = members.filter(({ status }) => (status ?? "Active") === "Active");
  const teachers = new Set(active.filter((it) => courseRole(it.roles) === "teacher").map((it) => it.user_id));
  const students = active
    .filter((it) => courseRole(it.roles) === "student" && !teachers.has(it.user_id))
    .map((it): Enrolled => ({ subject: it.user_id, name: nameOf(it), givenName: it.given_name }));
  return [...new Map(students.map((it) => [it.subject, it])).values()];
}
