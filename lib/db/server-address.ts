import { X509Certificate } from "node:crypto";
import type { ClientConfig } from "pg";
import { Fault } from "@/lib/log";

const CERTIFICATE = /-----BEGIN CERTIFICATE-----(.+?)-----END CERTIFICATE-----/gs;
/** pg would let these replace the certificate that it is given. */
const TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert"];

export const CA_FAULT =
  "DATABASE_CA must be the text of a certificate, from -----BEGIN CERTIFICATE----- to -----END CERTIFICATE-----.";

/** The certificates in a setting, or none if one is damaged. A host's form may have changed their line breaks. */
export function certificatesIn(setting: string): string[] {
  try {
    return [...setting.matchAll(CERTIFICATE)].map(([, body = ""]) =>
      new X509Certificate(Buffer.from(body.replaceAll("\\n", ""), "base64")).toString(),
    );
  } catch {
    return [];
  }
}

/** How pg is to reach a server. With `DATABASE_CA`, the server must prove its name by that certificate. */
export function serverAddress(url: string): Pick<ClientConfig, "connectionString" | "ssl"> {
  const setting = process.env.DATABASE_CA?.trim();
  if (!setting) return { connectionString: url };
  const ca = certificatesIn(setting);
  if (ca.length === 0) throw new Fault(CA_FAULT);
  const address = new URL(url);
  for (const name of TLS_PARAMETERS) address.searchParams.delete(name);
  return { connectionString: address.href, ssl: { ca, host: address.hostname } };
}
