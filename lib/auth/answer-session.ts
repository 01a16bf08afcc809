import { getToken } from "next-auth/jwt";
import { isHttps } from "./cookies";
import { authSecret } from "./secret";

/** The account that one of next-auth's answers signs in. The request's own cookie still names whoever came before. */
export async function accountSignedInBy({ headers }: Response): Promise<string | undefined> {
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const token = await getToken({
    req: { headers: { cookie } },
    secret: await authSecret(),
    secureCookie: await isHttps(),
  });
  return token?.sub;
}
