import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { createAccount, setPassword, teacherFor } from "@/lib/auth/accounts";
import { createGuest } from "@/lib/auth/guests";
import { connectIdentity, disconnectProvider, signInByProvider } from "@/lib/auth/identities";
import { claimedEmail, withTokenClaims } from "@/lib/auth/providers";
import { MAIL, accountFields, useSettings } from "../support/accounts";

const SCHOOL = { id: "oidc", issuer: "https://login.school.example" };
const person = (more = {}) => ({
  sub: randomUUID(),
  email: accountFields().email,
  email_verified: true,
  name: "Ms Weber",
  ...more,
});

describe("an address from a provider", () => {
  const [email, iss] = ["ana@school.example", "the school's directory"];
  it.each([
    ["oidc", { email, email_verified: true }, true],
    ["oidc", { email, email_verified: "false" }, false],
    ["oidc", { email }, false],
    ["google", { email, email_verified: true, hd: "school.example" }, true],
    ["google", { email: "ana@gmail.com", email_verified: true }, true],
    ["google", { email, email_verified: true }, false],
    ["google", { email, email_verified: false, hd: "school.example" }, false],
    ["microsoft", { iss, email }, true],
    ["microsoft", { iss, preferred_username: email }, true],
    ["microsoft", { iss, email, idp: "another directory" }, false],
    ["microsoft", { iss, email, idp: "another directory", xms_edov: true }, true],
  ])("from %s with %j is proven: %s", (id, claims, isProven) => {
    expect(claimedEmail({ id }, claims)).toEqual({ email: claims.email ?? email, isProven });
  });
});

describe("signing in by a provider", () => {
  it("makes an account, and finds it again when the address has changed or sign-up has closed", async () => {
    const claims = person();
    const signIn = await signInByProvider(SCHOOL, claims);
    expect(await teacherFor(signIn)).toMatchObject({ name: "Ms Weber" });
    useSettings({ SIGN_UP: "closed" });
    expect(await signInByProvider(SCHOOL, { sub: claims.sub, email: "married@school.example" })).toEqual(
      signIn,
    );
    expect(await signInByProvider({ ...SCHOOL, issuer: "another" }, person({ sub: claims.sub }))).toBe(
      "closed",
    );
  });

  it.each([
    [{ email_verified: false }, "unproven"],
    [{ email: "ana@other.example" }, "notAdmitted"],
    [{ email: undefined }, "noEmail"],
  ])("where sign-up is limited, refuses %j", async (claims, refusal) => {
    useSettings({ ...MAIL, SIGN_UP: "school.example" });
    expect(await signInByProvider(SCHOOL, person(claims))).toBe(refusal);
  });

  it.each([
    [true, true, true],
    [true, false, false],
    [false, true, false],
  ])("with the address proven here: %s, and there: %s, opens its account: %s", async (here, there, opens) => {
    const account = accountFields();
    const signIn = await createAccount(account, { isEmailProven: here });
    const claims = person({ email: account.email.toUpperCase(), email_verified: there });
    expect(await signInByProvider(SCHOOL, claims)).toEqual(opens ? signIn : "connectFirst");
  });

  it("takes the address from the ID token where the user info has none, as AD FS sends it", async () => {
    const token = (claims) => `.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.`;
    const { sub, email, name } = person();
    const signIn = await signInByProvider(SCHOOL, withTokenClaims({ sub }, token({ email, name })));
    expect(await teacherFor(signIn)).toMatchObject({ name });
    const proven = token({ email: "other@school.example", email_verified: true });
    expect(claimedEmail(SCHOOL, withTokenClaims({ sub, email }, proven))).toEqual({ email, isProven: false });
    const byLogin = withTokenClaims({ sub, email_verified: true }, token({ upn: email }));
    expect(claimedEmail(SCHOOL, byLogin)).toEqual({ email, isProven: false });
  });

  it("knows a teacher of Entra after the app is registered anew, even one who was stored by sub", async () => {
    const entra = { id: "microsoft", issuer: "https://directory.school.example" };
    const [first, lasting] = [person(), { tid: randomUUID(), oid: randomUUID() }];
    const signIn = await signInByProvider(entra, first);
    expect(await signInByProvider(entra, { ...first, ...lasting })).toEqual(signIn);
    expect(await signInByProvider(entra, person(lasting))).toEqual(signIn);
    expect(await signInByProvider(entra, person({ ...lasting, tid: randomUUID() }))).not.toEqual(signIn);
  });

  it("does not give an account to whoever inherits its address", async () => {
    const first = person();
    await signInByProvider(SCHOOL, first);
    expect(await signInByProvider(SCHOOL, person({ email: first.email }))).toBe("connectFirst");
  });
});

describe("connecting a provider", () => {
  it("takes any address, but no identity that another account has", async () => {
    const [mine, theirs] = [await createAccount(accountFields()), await createAccount(accountFields())];
    const claims = person({ email_verified: false });
    expect(await connectIdentity(mine, SCHOOL, claims)).toEqual(mine);
    expect(await connectIdentity(theirs, SCHOOL, claims)).toBe("connectedElsewhere");
    expect(await signInByProvider(SCHOOL, claims)).toEqual(mine);
  });

  it("is not for a guest, nor for a sign-in that has ended", async () => {
    const ended = await createAccount(accountFields());
    await setPassword({ id: ended.id }, "a new password", "change");
    for (const signIn of [ended, { id: (await createGuest()).id, epoch: 0 }]) {
      expect(await connectIdentity(signIn, SCHOOL, person())).toBe("providerFailed");
    }
  });

  it("can be undone, unless it is the only way in", async () => {
    const claims = person({ email_verified: false });
    const teacher = (await teacherFor(await signInByProvider(SCHOOL, claims)))!;
    await expect(disconnectProvider(teacher, SCHOOL)).rejects.toMatchObject({
      code: "account:problem.lastWayIn",
    });
    await setPassword({ id: teacher.id }, "a new password", "change");
    expect(await signInByProvider(SCHOOL, claims)).toEqual({ id: teacher.id, epoch: 1 });
    await disconnectProvider(teacher, SCHOOL);
    expect(await signInByProvider(SCHOOL, claims)).toBe("connectFirst");
  });
});
