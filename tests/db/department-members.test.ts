import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, it } from "vitest";
import { changeClassTeachers } from "@/lib/classes/class-teachers";
import { createClass, getClass } from "@/lib/classes/classes";
import { db } from "@/lib/db/client";
import { departmentName, renameDepartment, startDepartment } from "@/lib/departments/department";
import {
  listInvitations,
  mailInvitation,
  renewLink,
  viewInvitation,
  withdrawInvitation,
} from "@/lib/departments/invitations";
import { joinDepartment } from "@/lib/departments/join";
import { leaveDepartment } from "@/lib/departments/leave";
import { listMembers, listStaffedClasses, setAdmin } from "@/lib/departments/members";
import { getT } from "@/lib/i18n/request";
import { sweep } from "@/lib/privacy/sweep";
import { MAIL, useSettings } from "../support/accounts";
import { aHead, joined, refresh } from "../support/departments";
import { mailServer } from "../support/mail-server";
import { aTeacher } from "../support/teachers";

const server = await mailServer();
afterAll(server.close);

const refusal = (name: string) => ({ code: `department:problem.${name}` });
const NOT_FOUND = { status: 404 };
const codesOf = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).map((result) => result.reason?.code ?? result.reason ?? "done").sort();

describe("a department", () => {
  it("is started once, by a teacher with an account, and renamed only by an admin", async () => {
    const alone = await aTeacher();
    await expect(startDepartment({ ...alone, isGuest: true }, "A")).rejects.toMatchObject({ status: 403 });
    await expect(startDepartment(alone, " ")).rejects.toMatchObject(refusal("nameMissing"));
    await expect(renewLink(alone)).rejects.toMatchObject(NOT_FOUND);
    const head = await aHead(alone);
    await expect(startDepartment(head, "B")).rejects.toMatchObject(refusal("alreadyInOne"));
    const member = await joined(head);
    await expect(renameDepartment(member, "B")).rejects.toMatchObject(refusal("adminsOnly"));
    await renameDepartment(head, " Modern  languages ");
    expect(await departmentName(member)).toBe("Modern languages");
  });

  it("keeps an admin, even when two demote each other at once", async () => {
    const head = await aHead();
    const member = await joined(head);
    await expect(setAdmin(member, member.id, true)).rejects.toMatchObject(refusal("adminsOnly"));
    await expect(setAdmin(head, head.id, false)).rejects.toMatchObject(refusal("lastAdmin"));
    await expect(leaveDepartment(head, [])).rejects.toMatchObject(refusal("lastAdmin"));
    await expect(setAdmin(head, (await aTeacher()).id, true)).rejects.toMatchObject(NOT_FOUND);
    await setAdmin(head, member.id, true);
    await refresh(member);
    expect(await codesOf([setAdmin(head, member.id, false), setAdmin(member, head.id, false)])).toEqual([
      "department:problem.adminsOnly",
      "done",
    ]);
    expect((await listMembers(head)).filter(({ isAdmin }) => isAdmin)).toHaveLength(1);
  });

  it("takes 200 teachers, even when two ask for the last place at once", async () => {
    const head = await aHead();
    const data = Array.from({ length: 198 }, () => ({ name: "A", workspaceId: head.workspaceId }));
    await db().teacher.createMany({ data });
    const { token } = await renewLink(head);
    const last = [await aTeacher(), await aTeacher()];
    expect(await codesOf(last.map((it) => joinDepartment(it, token)))).toEqual([
      refusal("full").code,
      "done",
    ]);
    expect(await listMembers(head)).toHaveLength(200);
  });
});

describe("an invitation link", () => {
  it("stops working when it is replaced, withdrawn or expired", async () => {
    const [head, teacher] = [await aHead(), await aTeacher()];
    const [replaced, withdrawn] = [await renewLink(head), await renewLink(head)];
    expect(await viewInvitation(null, withdrawn.token)).toEqual({
      name: "Languages",
      admins: [head.name],
      isMember: false,
    });
    await expect(withdrawInvitation(await aHead(), withdrawn.token)).rejects.toMatchObject(NOT_FOUND);
    await withdrawInvitation(head, withdrawn.token);
    const expired = await renewLink(head);
    await db().invitation.update({ where: expired, data: { expiresAt: new Date() } });
    for (const { token } of [replaced, withdrawn, expired, { token: "\0" }]) {
      expect(await viewInvitation(null, token)).toBeNull();
      await expect(joinDepartment(teacher, token)).rejects.toMatchObject(refusal("invitationGone"));
    }
    await sweep();
    expect(await db().invitation.count({ where: expired })).toBe(0);
  });

  it("does no harm when opened twice, or with another department's at once", async () => {
    const [head, otherHead] = [await aHead(), await aHead()];
    const [{ token }, other] = [await renewLink(head), await renewLink(otherHead)];
    const [twice, torn] = [await aTeacher(), await aTeacher()];
    await Promise.all([joinDepartment(twice, token), joinDepartment(twice, token)]);
    await joinDepartment(head, token);
    expect((await listMembers(head)).map(({ isAdmin }) => isAdmin)).toEqual([true, false]);
    expect(await codesOf([joinDepartment(torn, token), joinDepartment(torn, other.token)])).toEqual([
      refusal("alreadyInOne").code,
      "done",
    ]);
    await expect(listInvitations(await refresh(twice))).rejects.toMatchObject(refusal("adminsOnly"));
  });
});

describe("an invitation by e-mail", () => {
  const invite = async (head, email: string) => mailInvitation(head, email, await getT("department", "de"));
  const anEmail = () => `${randomUUID()}@school.example`;

  it("leads to the public address, and admits one teacher", async () => {
    useSettings({ ...MAIL, SMTP_URL: server.url });
    const [head, email] = [await aHead(), anEmail()];
    await invite(head, email.toUpperCase());
    const [{ link, body }] = server.mailTo(email);
    expect(body).toContain("Ms Weber lädt Sie in die Fachschaft „Languages“");
    expect(await listInvitations(head)).toMatchObject({ link: null, mailed: [{ email }] });
    const token = link.replace(`${MAIL.PUBLIC_URL}/invitation/`, "");
    const both = [await aTeacher(), await aTeacher()];
    expect(await codesOf(both.map((it) => joinDepartment(it, token)))).toEqual([
      refusal("invitationGone").code,
      "done",
    ]);
    expect((await listInvitations(head)).mailed).toEqual([]);
    const [, newcomer] = await listMembers(head);
    await expect(invite(head, newcomer.email)).rejects.toMatchObject(refusal("alreadyMember"));
  });

  it("is refused where the installation has no mail", async () => {
    await expect(invite(await aHead(), anEmail())).rejects.toMatchObject(refusal("noMail"));
  });
});

describe("a class's teachers", () => {
  async function aStaffedClass() {
    const head = await aHead();
    const [own, other] = [await joined(head), await joined(head)];
    const { id } = await createClass(own, { name: "7b", students: ["Ana"] });
    return { head, own, other, id };
  }

  it("are changed by one of them or by an admin, who sees only its name", async () => {
    const { head, own, other, id } = await aStaffedClass();
    await expect(changeClassTeachers(other, id, { add: [other.id] })).rejects.toMatchObject(NOT_FOUND);
    expect(await listStaffedClasses(other)).toEqual([]);
    expect(await listStaffedClasses(head)).toEqual([
      { id, name: "7b", isArchived: false, teachers: [own.id] },
    ]);
    await changeClassTeachers(head, id, { add: [other.id], remove: [own.id] });
    expect((await getClass(other, id)).students).toMatchObject([{ name: "Ana" }]);
    for (const it of [head, own]) await expect(getClass(it, id)).rejects.toMatchObject(NOT_FOUND);
  });

  it("are members, and never none", async () => {
    const { own, other, id } = await aStaffedClass();
    const add = [(await aTeacher()).id];
    await expect(changeClassTeachers(own, id, { add })).rejects.toMatchObject(refusal("notAMember"));
    await changeClassTeachers(own, id, { add: [other.id] });
    const giveUp = (teacher) => changeClassTeachers(teacher, id, { remove: [teacher.id] });
    expect(await codesOf([own, other].map(giveUp))).toEqual([refusal("noTeacher").code, "done"]);
  });
});
