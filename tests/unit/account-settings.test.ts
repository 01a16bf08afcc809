import { describe, expect, it } from "vitest";
import { clientAddress, stampPeer } from "@/lib/auth/address";
import { callbackUrl, provedAt, providers } from "@/lib/auth/providers";
import { accountSettings, isDemoOn } from "@/lib/auth/settings";
import { signUpRefusal } from "@/lib/auth/sign-up";
import { parseSettings } from "@/lib/cli/settings";
import { MAIL, useSettings } from "../support/accounts";

const TENANT = "0A1B2C3D-0000-1111-2222-333344445555";

describe("the launcher", () => {
  it.each([
    [{ SIGN_UP: "yes" }, "SIGN_UP must be open, closed, or domains"],
    [{ SIGN_UP: "," }, "SIGN_UP must be open, closed, or domains"],
    [{ SIGN_UP: "school.example" }, "anyone could type such an address"],
    [{ DEMO: "no" }, "DEMO must be on or off."],
    [{ RETENTION_MONTHS: "0" }, 'RETENTION_MONTHS must be a number from 1 to 120, not "0".'],
    [{ TRUSTED_PROXIES: "true" }, "TRUSTED_PROXIES must be a number"],
    [{ ...MAIL, SMTP_URL: "mail.school.example:587" }, "SMTP_URL must look like smtp://"],
    [{ ...MAIL, MAIL_FROM: "Classroom Hat" }, "MAIL_FROM must look like"],
    [{ SMTP_URL: MAIL.SMTP_URL }, "SMTP_URL also needs MAIL_FROM and PUBLIC_URL."],
    [{ ...MAIL, GOOGLE_CLIENT_SECRET: "s" }, "GOOGLE_CLIENT_SECRET also needs GOOGLE_CLIENT_ID."],
    [{ ...MAIL, MICROSOFT_TENANT_ID: "common" }, "MICROSOFT_TENANT_ID must be the school's directory"],
    [{ OIDC_ISSUER: "http://login.school.example" }, "OIDC_ISSUER must look like https://"],
  ])("says in one line what is wrong with %j", (env, message) => {
    expect(() => parseSettings(env)).toThrow(message);
    expect(() => parseSettings(env)).toThrow(/^[^\n]+$/);
  });

  it("never repeats a mail password", () => {
    expect(() => parseSettings({ ...MAIL, SMTP_URL: "smpt://u:hunter2@host" })).toThrow(/^(?!.*hunter2)/);
  });
});

describe("the app", () => {
  it("works with no wrong setting, even where no launcher has checked them", () => {
    useSettings({ SIGN_UP: "clsoed" });
    expect(accountSettings).toThrow("SIGN_UP must be");
  });

  it.each([
    [{}, true],
    [{ DEMO: "Off" }, false],
    [{ SIGN_UP: "closed" }, false],
    [{ SIGN_UP: "closed", DEMO: "on" }, true],
  ])("with %j has a demo: %s", (settings, isOn) => {
    useSettings(settings);
    expect(isDemoOn()).toBe(isOn);
  });

  it.each([
    ["ana@school.example", null],
    ["ben@other.example", null],
    ["cem@other.example", "notAdmitted"],
    ["ana@pupils.school.example", "notAdmitted"],
    ["ana@myschool.example", "notAdmitted"],
    ["school.example@else.example", "notAdmitted"],
  ])("admits by whole domain or whole address: %s", (email, refusal) => {
    useSettings({ ...MAIL, SIGN_UP: "@School.example, ben@other.example" });
    expect(signUpRefusal(email, true)).toBe(refusal);
  });

  it("knows Google's and Microsoft's addresses", () => {
    useSettings({
      PUBLIC_URL: "https://hat.school.example/",
      GOOGLE_CLIENT_ID: "g",
      GOOGLE_CLIENT_SECRET: "s",
      MICROSOFT_CLIENT_ID: "m",
      MICROSOFT_CLIENT_SECRET: "s",
      MICROSOFT_TENANT_ID: TENANT,
    });
    expect(providers().map((provider) => [provider.issuer, callbackUrl(provider)])).toEqual([
      ["https://accounts.google.com", "https://hat.school.example/api/auth/callback/google"],
      [
        `https://login.microsoftonline.com/${TENANT.toLowerCase()}/v2.0`,
        "https://hat.school.example/api/auth/callback/microsoft",
      ],
    ]);
  });
});

describe("a client's address", () => {
  const CLAIMS = { "x-forwarded-for": "192.0.2.1, 192.0.2.2, 192.0.2.3", "x-hat-peer": "192.0.2.4" };

  function behindLauncher(remoteAddress: string, headers = {}) {
    const request = stampPeer({ headers: { ...headers }, socket: { remoteAddress } });
    try {
      return clientAddress(new Headers(request.headers));
    } finally {
      delete globalThis.classroomHatStampsPeers;
    }
  }

  it.each([
    ["", "198.51.100.7"],
    ["1", "192.0.2.3"],
    ["2", "192.0.2.2"],
    ["4", "198.51.100.7"],
  ])("with TRUSTED_PROXIES=%s is %s", (proxies, address) => {
    useSettings({ TRUSTED_PROXIES: proxies });
    expect(behindLauncher("::ffff:198.51.100.7", CLAIMS)).toBe(address);
  });

  it.each([
    [{}, "unknown"],
    [{ VERCEL: "1" }, "192.0.2.3"],
    [{ NETLIFY: "true" }, "192.0.2.5"],
  ])("without the launcher, on %j, is %s", (host, address) => {
    useSettings(host);
    expect(clientAddress(new Headers({ ...CLAIMS, "x-nf-client-connection-ip": "192.0.2.5" }))).toBe(address);
  });

  it.each([
    ["2001:db8:0:7:1:2:3:4", "2001:db8:0:7"],
    ["[2001:0DB8::7:9:9:9:9]:4711", "2001:db8:0:7"],
    ["fe80::1%eth0", "fe80:0:0:0"],
    ["::1", "0:0:0:0"],
    ["192.0.2.1:4711", "192.0.2.1"],
    ["nonsense", "unknown"],
  ])("%s counts as %s", (given, address) => {
    expect(behindLauncher(given)).toBe(address);
  });
});

it("takes the time of a sign-in from the provider, which may have remembered an old one", () => {
  const token = (claims) => `header.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
  for (const id of ["oidc", "microsoft"])
    expect(provedAt({ id }, token({ auth_time: 1000 }))).toBe(1_000_000);
  expect(provedAt({ id: "oidc" }, token({}))).toBe(0);
});
