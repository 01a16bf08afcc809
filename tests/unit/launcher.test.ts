import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { parseEnvFile } from "@/lib/cli/env-file";
import { parseSettings } from "@/lib/cli/settings";
import { addressesOf } from "@/lib/network-addresses";

describe("settings", () => {
  it("default to port 3000, every address and a data folder outside the checkout", () => {
    const settings = parseSettings({ PORT: "", HOST: " ", DATABASE_URL: "" });
    expect(settings).toMatchObject({ port: 3000, host: undefined, databaseUrl: undefined });
    expect(settings.dataDir).toContain("classroom-hat");
    expect(settings.dataDir.startsWith(resolve("."))).toBe(false);
  });

  it.each([
    [{ PORT: "8080 " }, { port: 8080 }],
    [{ HOST: "::1" }, { host: "::1" }],
    [{ HAT_DATA_DIR: "data" }, { dataDir: resolve("data") }],
    [{ HAT_DATA_DIR: "~/hat" }, { dataDir: join(homedir(), "hat") }],
    [{ DATABASE_URL: "postgres://a:p%40ss@db/hat" }, { databaseUrl: "postgres://a:p%40ss@db/hat" }],
    [{ PUBLIC_URL: "https://hat.school.example/" }, { publicUrl: "https://hat.school.example/" }],
  ])("take %o", (env, settings) => {
    expect(parseSettings(env)).toMatchObject(settings);
  });

  it.each([
    ["PORT", "65536"],
    ["PORT", "-1"],
    ["PORT", "80.5"],
    ["HOST", "http://localhost"],
    ["DATABASE_URL", "mysql://db/hat"],
    ["DIRECT_URL", "db/hat"],
    ["PUBLIC_URL", "ftp://school.example"],
    ["AUTH_SECRET", "short"],
  ])("refuse %s=%s by name", (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must .*\\.$`));
  });

  it("never repeat a password in a complaint", () => {
    expect(() => parseSettings({ DATABASE_URL: "postgres://a:se/cret@db/hat" })).toThrow(/^(?!.*cret).*%2F/);
  });

  it.each(["utf8", "utf16le"] as const)("are read from a Windows file in %s", (encoding) => {
    const file = Buffer.from("\ufeffPORT=80\r\n# A note\r\nHAT_DATA_DIR=D:\\new\\Übung\r\n", encoding);
    expect(parseEnvFile(file)).toEqual({ PORT: "80", HAT_DATA_DIR: "D:\\new\\Übung" });
  });
});

describe("the printed addresses", () => {
  const v4 = (address: string, internal = false) => [{ family: "IPv4", address, internal }];
  const virtual = { lo: v4("127.0.0.1", true), "vEthernet (WSL)": v4("172.20.0.1") };
  const laptop = {
    ...virtual,
    Ethernet: v4("169.254.3.4"),
    "Wi-Fi": [{ family: "IPv6", address: "fe80::1", internal: false }, ...v4("192.168.1.7")],
  };

  it.each([
    [undefined, laptop, "http://localhost:80", ["http://192.168.1.7:80"]],
    ["0.0.0.0", virtual, "http://localhost:80", ["http://172.20.0.1:80"]],
    [undefined, {}, "http://localhost:80", []],
    ["::1", laptop, "http://[::1]:80", []],
    ["192.168.1.7", laptop, "http://192.168.1.7:80", ["http://192.168.1.7:80"]],
  ])("are those that a phone can reach (%#)", (host, adapters, local, network) => {
    expect(addressesOf(host, 80, adapters)).toEqual({ local, network });
  });
});
