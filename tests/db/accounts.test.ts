import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { createAccount, renameAccount, setPasswordByEmail, teacherFor } from "@/lib/auth/accounts";
import { confirmOwner } from "@/lib/auth/check-password";
import { allowDemo, createGuest } from "@/lib/auth/guests";
import { seal, unseal } from "@/lib/auth/seal";
import { signUp } from "@/lib/auth/sign-up";
import { db } from "@/lib/db/client";
import { MAIL, accountFields as details, tryPassword, useSettings } from "../support/accounts";
import { aTeacher } from "../support/teachers";

describe("an account", () => {
  it("signs in with its password, however the address is capitalised or the accents are composed", async () => {
    const account = details();
    await createAccount(account);
    const signIn = await tryPassword(` ${account.email.toUpperCase()} `, account.password.normalize("NFD"));
    expect(await teacherFor(signIn!)).toMatchObject({ name: "Ms Weber", isGuest: false });
  });

  it("refuses a wrong password and an unknown address alike", async () => {
    const account = details();
    await createAccount(account);
    expect(await tryPassword(account.email, "password 123")).toBeNull();
    expect(await tryPassword("nobody@school.example", account.password)).toBeNull();
  });

  it("stores only a salted scrypt hash", async () => {
    const accounts = [details(), details()];
    for (const account of accounts) await createAccount(account);
    const rows = await db().teacher.findMany({
      where: { email: { in: accounts.map(({ email }) => email) } },
    });
    expect(rows[0].passwordHash).toMatch(/^scrypt\$32768\$8\$3\$/);
    expect(rows[0].passwordHash).not.toBe(rows[1].passwordHash);
  });

  it("is made once when two sign-ups race", async () => {
    const account = details();
    const results = await Promise.allSettled([createAccount(account), createAccount(account)]);
    expect(results.map((result) => result.reason?.code).sort()).toEqual([
      "home:problem.emailTaken",
      undefined,
    ]);
  });

  it.each([
    [{ name: "  " }, "home:problem.nameMissing"],
    [{ name: "x".repeat(101) }, "problems:nameTooLong"],
    [{ email: "weber" }, "home:problem.notAnEmail"],
    [{ email: "x(y)@school.example" }, "home:problem.notAnEmail"],
    [{ email: "x@other.example,y@school.example" }, "home:problem.notAnEmail"],
    [{ password: "short" }, "home:problem.passwordLength"],
  ])("names what is wrong with %j", async (fault, code) => {
    await expect(createAccount(details(fault))).rejects.toMatchObject({ code });
  });

  it("drops its sign-ins and its old password when it is given a new one", async () => {
    const account = details();
    await createAccount(account);
    const signIn = (await tryPassword(account.email, account.password))!;
    expect(await setPasswordByEmail(account.email.toUpperCase(), "another password")).toBe(true);
    expect(await teacherFor(signIn)).toBeNull();
    expect(await tryPassword(account.email, account.password)).toBeNull();
    expect(await teacherFor((await tryPassword(account.email, "another password"))!)).not.toBeNull();
    expect(await setPasswordByEmail("nobody@school.example", "another password")).toBe(false);
  });
});

describe("a teacher who is signed in", () => {
  it("can change their name, but not to nothing", async () => {
    const teacher = await aTeacher();
    await renameAccount(teacher, " Frau  Weber ");
    await expect(renameAccount(teacher, " ")).rejects.toMatchObject({ code: "home:problem.nameMissing" });
    expect(await teacherFor({ id: teacher.id, epoch: 0 })).toMatchObject({ name: "Frau Weber" });
  });

  it("shows that they own the account with its password, however fresh the sign-in", async () => {
    const account = details();
    const teacher = (await teacherFor(await createAccount(account)))!;
    await expect(confirmOwner(teacher, account.password, 0)).resolves.toBeUndefined();
    await expect(confirmOwner(teacher, "", Date.now())).rejects.toMatchObject({ status: 403 });
  });

  it("shows it with a fresh sign-in if it has no password", async () => {
    const teacher = await aTeacher();
    await expect(confirmOwner(teacher, "", Date.now() - 9 * 60_000)).resolves.toBeUndefined();
    await expect(confirmOwner(teacher, "", Date.now() - 11 * 60_000)).rejects.toMatchObject({
      code: "account:problem.signInAgain",
    });
  });
});

describe("sign-up with a typed address", () => {
  it.each([
    ["closed", "home:problem.closed"],
    ["other.example", "home:problem.notAdmitted"],
    ["school.example", "home:problem.unproven"],
  ])("is refused where SIGN_UP is %s", async (rule, code) => {
    useSettings({ ...MAIL, SIGN_UP: rule });
    const account = details();
    await expect(signUp(account, randomUUID())).rejects.toMatchObject({ code, status: 403 });
    expect(await db().teacher.count({ where: { email: account.email } })).toBe(0);
  });
});

describe("a seal", () => {
  it("opens only for its own purpose, whole and in time", async () => {
    const signIn = { id: "someone", epoch: 3 };
    const token = await seal("reset", signIn, 60);
    expect(await unseal("reset", token)).toMatchObject(signIn);
    expect(await unseal("pass", token)).toBeNull();
    expect(await unseal("reset", token.slice(0, -5))).toBeNull();
    expect(await unseal("reset", await seal("reset", signIn, -60))).toBeNull();
  });
});

describe("a guest", () => {
  it.each([{ DEMO: "off" }, { SIGN_UP: "closed" }])("is refused with %j", async (settings) => {
    useSettings(settings);
    await expect(allowDemo(randomUUID())).rejects.toMatchObject({ code: "home:problem.demoOff" });
  });

  it("is signed out on expiry", async () => {
    const { id } = await createGuest();
    expect(await teacherFor({ id, epoch: 0 })).toMatchObject({ isGuest: true });
    await db().teacher.update({ where: { id }, data: { expiresAt: new Date(Date.now() - 1) } });
    expect(await teacherFor({ id, epoch: 0 })).toBeNull();
  });
});
