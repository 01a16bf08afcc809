import { linkToken } from "@/lib/auth/codes";
import { Problem } from "@/lib/problem";
import { eraseOldPasses, issuePass } from "./passes";
import { registeredPlatform } from "./platforms";
import { toolAddresses } from "./tool-addresses";

/**
 * The first step of every launch. Returns the address at which the LMS is asked who the user is. Nothing in `fields`
 * is signed, so the target that they name is not followed, and their deployment is checked only in the launch.
 */
export async function beginLogin(
  platformId: string,
  fields: URLSearchParams,
  origin: string,
): Promise<string> {
  const { issuer, clientId, authUrl } = await registeredPlatform(platformId);
  const [loginHint, messageHint] = [fields.get("login_hint"), fields.get("lti_message_hint")];
  if (!loginHint) throw new Problem("lms:problem.openInLms");
  if (fields.get("iss") !== issuer || (fields.get("client_id") ?? clientId) !== clientId) {
    throw new Problem("lms:problem.unknownPlatform", {}, 403);
  }
  // Anyone can begin a login, so the table must not wait for the sweep.
  await eraseOldPasses();
  const nonce = linkToken();
  const request = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: clientId,
    redirect_uri: toolAddresses(origin, platformId).launch,
    login_hint: loginHint,
    state: await issuePass("login", { platformId }, { nonce }),
    nonce,
    ...(messageHint !== null && { lti_message_hint: messageHint }),
  };
  const url = new URL(authUrl);
  for (const [name, value] of Object.entries(request)) url.searchParams.set(name, value);
  return url.href;
}
