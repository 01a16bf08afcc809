import { decode, encode } from "next-auth/jwt";
import type { SignIn } from "./accounts";
import { authSecret } from "./secret";
import type { SchoolAccount, SignInBasis } from "./sign-in-basis";

/**
 * The contents of each kind of seal, an encrypted token that the server hands out. A seal is valid for one purpose
 * only.
 */
interface Sealed {
  /** Tells next-auth whom to sign in. It never leaves the server. */
  pass: SignIn;
  reset: SignIn;
  signUp: { email: string };
  connect: SignIn;
  knownBrowser: SignIn;
  /** Where `signInSerial` is missing, the seal's own serial is the sign-in's. */
  student: { code: string; signInSerial?: string; basis?: SignInBasis };
  /** A student is away at a provider. With `studentId`, the account is to be linked to that student. */
  schoolTrip: {
    providerId: string;
    state: string;
    nonce: string;
    verifier: string;
    next: string;
    studentId?: string;
  };
  schoolAccount: { account: SchoolAccount };
}

export async function seal<Purpose extends keyof Sealed>(
  purpose: Purpose,
  content: Sealed[Purpose],
  seconds: number,
): Promise<string> {
  return encode({ token: { content }, secret: await authSecret(), salt: purpose, maxAge: seconds });
}

/**
 * Returns null for a damaged, expired or foreign token. `serial` identifies the seal even if its text is
 * re-encoded.
 */
export async function unseal<Purpose extends keyof Sealed>(
  purpose: Purpose,
  token: string | undefined,
): Promise<(Sealed[Purpose] & { serial: string }) | null> {
  const opened = await decode({ token, secret: await authSecret(), salt: purpose }).catch(() => null);
  return opened && { ...(opened.content as Sealed[Purpose]), serial: String(opened.jti) };
}

/** Whether this server made the token for this purpose, even if it has since expired. */
export async function wasSealedFor(purpose: keyof Sealed, token: string): Promise<boolean> {
  // Expiry is checked only after decryption, so an expiry error proves that the token is genuine.
  return decode({ token, secret: await authSecret(), salt: purpose }).then(
    Boolean,
    (error: { code?: string }) => error.code === "ERR_JWT_EXPIRED",
  );
}
