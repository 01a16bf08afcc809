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
  /** Where `signInSerial` is missing, the seal's own serial is the sign-in's. */
  student: { code: string; signInSerial?: string };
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

/** Whether we made it for this purpose, even if it has expired since. */
export async function wasSealedFor(purpose: keyof Sealed, token: string): Promise<boolean> {
  // A seal's time is looked at only after it has opened.
  return decode({ token, secret: await authSecret(), salt: purpose }).then(
    Boolean,
    (error: { code?: string }) => error.code === "ERR_JWT_EXPIRED",
  );
}
