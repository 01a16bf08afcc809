import { decode, encode } from "next-auth/jwt";
import type { SignIn } from "./accounts";
import { authSecret } from "./secret";

/** What the server hands out and later believes, by purpose. One made for one purpose opens for no other. */
interface Sealed {
  /** Tells next-auth whom to sign in. It never leaves the server. */
  pass: SignIn;
  reset: SignIn;
  signUp: { email: string };
  connect: SignIn;
  knownBrowser: SignIn;
  student: { code: string };
}

export async function seal<Purpose extends keyof Sealed>(
  purpose: Purpose,
  content: Sealed[Purpose],
  seconds: number,
): Promise<string> {
  return encode({ token: { content }, secret: await authSecret(), salt: purpose, maxAge: seconds });
}

/** Null if it is damaged, has expired or is not ours. `serial` differs for each seal, however it is spelled. */
export async function unseal<Purpose extends keyof Sealed>(
  purpose: Purpose,
  token: string | undefined,
): Promise<(Sealed[Purpose] & { serial: string }) | null> {
  const opened = await decode({ token, secret: await authSecret(), salt: purpose }).catch(() => null);
  return opened && { ...(opened.content as Sealed[Purpose]), serial: String(opened.jti) };
}
