import { createTransport } from "nodemailer";
import { logError } from "@/lib/log";
import { Problem } from "@/lib/problem";
import { accountSettings, isLoopback } from "./settings";

const TIMEOUT_MS = 15_000;

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** The options go in the URL's query, because nodemailer ignores all others when it is given a URL. */
function withDefaults(url: URL): string {
  const defaults = {
    // TLS is required over a network, because a link in the mail gives access to an account.
    [isLoopback(url) ? "ignoreTLS" : "requireTLS"]: true,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

export function canSendMail(): boolean {
  return accountSettings().SMTP_URL !== undefined;
}

/** A null `mail` still connects to the server, so that neither errors nor timing reveal which accounts exist. */
export async function sendMail(mail: Mail | null): Promise<void> {
  const { SMTP_URL: url, MAIL_FROM: from } = accountSettings();
  if (!url) throw new Problem("home:problem.noMail", {}, 409);
  const transport = createTransport(withDefaults(new URL(url)));
  try {
    if (mail) await transport.sendMail({ ...mail, from, to: { name: "", address: mail.to } });
    else await transport.verify();
  } catch (error) {
    logError("The mail server in SMTP_URL did not take a message", error);
    throw new Problem("home:problem.mailFailed", {}, 502);
  }
}
