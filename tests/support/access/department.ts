import { randomUUID } from "node:crypto";
import { PASSWORD } from "../browser";
import { Actor, aSet } from "./school";

async function accountIdOf(teacher: Actor): Promise<string> {
  return (await teacher.do("GET", "/api/privacy/account")).account.id;
}

async function aTeacher(origin: string, name: string): Promise<Actor> {
  const teacher = new Actor(origin);
  await teacher.do("POST", "/api/account", {
    name,
    email: `${randomUUID()}@school.example`,
    password: PASSWORD,
  });
  return teacher;
}

/** A private set that has a word of the school's set, and says other things about it. */
async function addDraft(owner: Actor, setId: string, named: (what: string) => string) {
  const { entries, language, translationLanguage } = await owner.do("GET", `/api/sets/${setId}`);
  await owner.do("POST", "/api/sets", {
    title: named("set"),
    topic: named("topic"),
    language,
    translationLanguage,
    entries: [
      ...entries.map(({ term, translation }) => ({ term, translation, definition: named("definition") })),
      { term: named("term"), translation: named("translation") },
    ],
  });
}

/**
 * Brings the owner of `aSchool` into a department, through the API. `named` gives the texts of a private set that no
 * class has used. `shared` replaces the school's things for a request about a shared set.
 */
export async function inADepartment(school, named: (what: string) => string) {
  const { owner } = school.actors;
  const [admin, coTeacher, colleague, formerMember] = await Promise.all(
    ["Ms Adler", "Mr Okafor", "Ms Rossi", "Mr Novak"].map((name) => aTeacher(owner.origin, name)),
  );
  await admin.do("POST", "/api/department", { name: "Languages" });
  const { token: invitationToken } = await admin.do("POST", "/api/department/link");
  for (const teacher of [owner, coTeacher, colleague, formerMember])
    await teacher.do("POST", `/api/invitations/${invitationToken}`);
  const [coTeacherId, colleagueId, formerId] = await Promise.all(
    [coTeacher, colleague, formerMember].map(accountIdOf),
  );
  await owner.do("PATCH", `/api/classes/${school.classId}/teachers`, { add: [coTeacherId, formerId] });

  const { setId, pictureId } = await aSet(owner, (what) => what);
  await owner.do("PATCH", "/api/sets", { ids: [setId], step: { kind: "share" } });
  await addDraft(owner, school.setId, named);
  await formerMember.do("DELETE", "/api/department/membership", {});
  // A teacher's leaving ends the class's links for substitutes.
  const { token: hostToken } = await owner.do("POST", `/api/games/${school.gameId}/host-link`);
  await school.actors.substitute.do("GET", `/host/${hostToken}`);
  const { id: lmsId } = await admin.do("POST", "/api/lms", { name: "Moodle" });
  return {
    ...school,
    lmsId,
    hostToken,
    invitationToken,
    colleagueId,
    shared: { setId, pictureId },
    actors: { ...school.actors, admin, coTeacher, colleague, formerMember },
  };
}

/** For the sweeps of every page: the owner of `aSchool` heads a department, and teaches their class with a colleague. */
export async function asHeadOfDepartment(school, named: (what: string) => string) {
  const { owner } = school.actors;
  await owner.do("POST", "/api/department", { name: named("department") });
  const { token: invitationToken } = await owner.do("POST", "/api/department/link");
  const coTeacher = await aTeacher(owner.origin, named("colleague"));
  await coTeacher.do("POST", `/api/invitations/${invitationToken}`);
  await owner.do("PATCH", `/api/classes/${school.classId}/teachers`, { add: [await accountIdOf(coTeacher)] });
  return { ...school, invitationToken };
}
