import NextAuth, { AuthError } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { checkPassword, type SignIn } from "./accounts";
import { checkGuestPass } from "./guests";
import { authSecret } from "./secret";

declare module "next-auth" {
  interface User {
    epoch?: number;
  }
  interface Session {
    signIn?: SignIn;
  }
}

/** Both are expected: a wrong password, and a cookie from another installation on the same host. */
const QUIET_ERRORS = ["CredentialsSignin", "JWTSessionError"];

export const { auth, handlers, signIn, signOut } = NextAuth(async () => ({
  secret: await authSecret(),
  // The same server is reached as localhost, by its network address and perhaps by a name.
  trustHost: true,
  session: { strategy: "jwt" },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  providers: [
    Credentials({
      id: "password",
      credentials: { email: {}, password: {} },
      authorize: ({ email, password }) => checkPassword(String(email), String(password)),
    }),
    Credentials({
      id: "guest",
      credentials: { id: {}, pass: {} },
      authorize: ({ id, pass }) => checkGuestPass(String(id), String(pass)),
    }),
  ],
  // Neither reads the database: next-auth clears the cookie when a callback throws.
  callbacks: {
    jwt: ({ token, user }) => (user ? { sub: user.id, epoch: user.epoch } : token),
    session: ({ session, token }) => ({
      expires: session.expires,
      signIn: { id: String(token.sub), epoch: Number(token.epoch) },
    }),
  },
  logger: {
    error(error) {
      if (!(error instanceof AuthError && QUIET_ERRORS.includes(error.type))) console.error(error);
    },
  },
}));
