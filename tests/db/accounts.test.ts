import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { checkPassword, createAccount, setPasswordByEmail, teacherFor } from "@/lib/auth/accounts";
import { checkGuestPass, createGuest, guestPass } from "@/lib/auth/guests";
import { db } from "@/lib/db/client";

const details = (more = {}) => ({
  name: "Ms Weber",
  email: `${randomUUID()}@school.example`,
  password: "pässword 123",
  ...more,
});

describe("an account", () => {
  it("signs in with its password, however the address is capitalised or the accents are composed", async () => {
    const account = details();
    await createAccount(account);
    const signIn = await checkPassword(` ${account.email.toUpperCase()} `, account.password.normalize("NFD"));
    expect(await teacherFor(signIn!)).toMatchObject({ name: "Ms Weber", isGuest: false });
  });

  it("refuses a wrong password and an unknown address alike", async () => {
    const account = details();
    await createAccount(account);
    expect(await checkPassword(account.email, "password 123")).toBeNull();
    expect(await checkPassword("nobody@school.example", account.password)).toBeNull();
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
    [{ password: "short" }, "home:problem.passwordLength"],
  ])("names what is wrong with %j", async (fault, code) => {
    await expect(createAccount(details(fault))).rejects.toMatchObject({ code });
  });

  it("drops its sign-ins and its old password when it is given a new one", async () => {
    const account = details();
    await createAccount(account);
    const signIn = (await checkPassword(account.email, account.password))!;
    expect(await setPasswordByEmail(account.email.toUpperCase(), "another password")).toBe(true);
    expect(await teacherFor(signIn)).toBeNull();
    expect(await checkPassword(account.email, account.password)).toBeNull();
    expect(await teacherFor((await checkPassword(account.email, "another password"))!)).not.toBeNull();
    expect(await setPasswordByEmail("nobody@school.example", "another password")).toBe(false);
  });
});

describe("a guest", () => {
  it("is signed in only with the server's own pass", async () => {
    const [guest, other] = [await createGuest(), await createGuest()];
    expect(await checkGuestPass(guest.id, await guestPass(guest.id))).toEqual({ id: guest.id, epoch: 0 });
    expect(await checkGuestPass(guest.id, await guestPass(other.id))).toBeNull();
    expect(await checkGuestPass(guest.id, "")).toBeNull();
  });

  it("is signed out on expiry", async () => {
    const { id } = await createGuest();
    expect(await teacherFor({ id, epoch: 0 })).toMatchObject({ isGuest: true });
    await db().teacher.update({ where: { id }, data: { expiresAt: new Date(Date.now() - 1) } });
    expect(await teacherFor({ id, epoch: 0 })).toBeNull();
  });
});
