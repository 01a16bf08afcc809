import { headers } from "next/headers";
import { getToken } from "next-auth/jwt";
import { isHttps } from "./is-https";
import { authSecret } from "./secret";

/**
 * Reads the account from the cookie that next-auth's response sets. The request's cookie still names the previous
 * user.
 */
export async function accountSignedInBy(answer: Response): Promise<string | undefined> {
  const cookie = answer.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  const token = await getToken({
    req: { headers: { cookie } },
    secret: await authSecret(),
    secureCookie: isHttps(await headers()),
  });
  return token?.sub;
}
