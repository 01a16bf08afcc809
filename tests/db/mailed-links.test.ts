import { randomUUID } from "node:crypto";
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { createAccount, teacherFor } from "@/lib/auth/accounts";
import { mailLink, readLink, redeemLink } from "@/lib/auth/mailed-links";
import { db } from "@/lib/db/client";
import { createI18n } from "@/lib/i18n/instance";
import { loadMessages } from "@/lib/i18n/messages";
import { MAIL, accountFields, tryPassword, useSettings } from "../support/accounts";
import { mailServer } from "../support/mail-server";

const server = await mailServer();
afterAll(server.close);
beforeEach(() => useSettings({ ...MAIL, SMTP_URL: server.url }));

async function ask(email: string, purpose = "reset", locale = "en") {
  const t = createI18n(locale, await loadMessages(locale, ["home"])).getFixedT(locale, "home");
  await mailLink({ email, purpose }, randomUUID(), t);
  const mail = server.mailTo(email).at(-1);
  return mail && { ...mail, token: new URL(mail.link).searchParams.get("token")! };
}

async function anAccount() {
  const fields = accountFields();
  return { ...fields, signIn: await createAccount(fields) };
}

const EXPIRED = { code: "home:problem.linkExpired" };

describe("a reset link", () => {
  it("leads to the public address, in the teacher's language", async () => {
    const mail = await ask((await anAccount()).email, "reset", "ru");
    expect(mail.link).toMatch(/^https:\/\/hat\.school\.example\/password\?token=[\w.-]+$/);
    expect(mail.body).toContain("Чтобы выбрать новый пароль");
    expect(mail.raw).toContain("From: Classroom Hat <hat@school.example>");
  });

  it("sets a password once, and ends every sign-in, other link and connected provider", async () => {
    const { email, password, signIn } = await anAccount();
    await db().identity.create({ data: { issuer: "a squatter's", subject: email, teacherId: signIn.id } });
    const [{ token }, second] = [await ask(email), await ask(email)];
    expect(await teacherFor(signIn)).not.toBeNull();
    await expect(redeemLink({ token, name: "", password: "short" })).rejects.toMatchObject({ status: 400 });
    const results = await Promise.allSettled(
      [1, 2].map(() => redeemLink({ token, name: "", password: "a new password" })),
    );
    expect(results.map((result) => result.reason?.code).sort()).toEqual([EXPIRED.code, undefined]);
    expect(await readLink(second.token)).toBeNull();
    expect(await teacherFor(signIn)).toBeNull();
    expect(await tryPassword(email, password)).toBeNull();
    expect(await tryPassword(email, "a new password")).toEqual({ id: signIn.id, epoch: 1 });
    expect(await db().identity.count({ where: { teacherId: signIn.id } })).toBe(0);
  });

  it("lasts an hour", async () => {
    const { token } = await ask((await anAccount()).email);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 59 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await readLink(token)).not.toBeNull();
    vi.advanceTimersByTime(2 * 60_000);
    await expect(redeemLink({ token, name: "", password: "a new password" })).rejects.toMatchObject(EXPIRED);
  });

  it("is not sent to an unknown address, which gets the same answer", async () => {
    expect(await ask(accountFields().email)).toBeUndefined();
  });

  it("is sent three times in ten minutes", async () => {
    const { email } = await anAccount();
    const results = await Promise.allSettled(Array.from({ length: 6 }, () => ask(email)));
    expect(results.filter((result) => result.reason?.status === 429)).toHaveLength(3);
    expect(server.mailTo(email)).toHaveLength(3);
  });

  it.each([
    ["refuses our password", server.url.replace("hat:", "hat:wrong"), "Invalid login"],
    ["cannot encrypt", `${server.url}?requireTLS=true&ignoreTLS=false`, "STARTTLS"],
  ])("fails alike for any address if the mail server %s, and the log says why", async (_, url, cause) => {
    useSettings({ SMTP_URL: url });
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    for (const { email } of [await anAccount(), accountFields()]) {
      await expect(ask(email)).rejects.toMatchObject({ code: "home:problem.mailFailed" });
    }
    expect(log).toHaveBeenLastCalledWith(expect.stringContaining(cause));
    log.mockClear();
  });

  it("is still sent after the mail server has refused it three times", async () => {
    const { email } = await anAccount();
    useSettings({ SMTP_URL: server.url.replace("hat:", "hat:wrong") });
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    for (let tries = 0; tries < 3; tries++)
      await expect(ask(email)).rejects.toMatchObject({ code: "home:problem.mailFailed" });
    log.mockClear();
    useSettings({ SMTP_URL: server.url });
    await ask(email);
    expect(server.mailTo(email)).toHaveLength(1);
  });
});

describe("a sign-up link", () => {
  beforeEach(() => useSettings({ SIGN_UP: "school.example" }));

  it("makes the account only when it is used, and only once", async () => {
    const { email, name, password } = accountFields();
    const { token } = await ask(email, "signUp");
    expect(await db().teacher.count({ where: { email } })).toBe(0);
    const { id } = await redeemLink({ token, name, password });
    expect(await db().teacher.findUnique({ where: { id } })).toMatchObject({
      email,
      name,
      isEmailProven: true,
    });
    await expect(redeemLink({ token, name, password })).rejects.toMatchObject(EXPIRED);
  });

  it("goes to no other domain, and dies when sign-up closes", async () => {
    await expect(ask("ana@other.example", "signUp")).rejects.toMatchObject({
      code: "home:problem.notAdmitted",
    });
    const { token } = await ask(accountFields().email, "signUp");
    useSettings({ SIGN_UP: "closed" });
    expect(await readLink(token)).toBeNull();
  });

  it("is a reset link for an address that has an account", async () => {
    const { email, signIn } = await anAccount();
    expect(await readLink((await ask(email, "signUp")).token)).toMatchObject({ account: signIn });
  });
});
