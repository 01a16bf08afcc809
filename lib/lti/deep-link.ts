// Deep Linking 2.0: the answer that tells the LMS which set was picked.
import { randomUUID } from "node:crypto";
import type { LmsPlatform } from "@/lib/db/generated/client";
import { SET_PARAMETER, type Launch } from "./read-launch";
import { toolAddresses } from "./tool-addresses";
import { signFor } from "./tool-key";
import { CLAIM, FULL_SCORE, LTI_VERSION } from "./vocabulary";

export function deepLinkResponse(
  platform: LmsPlatform,
  { deployment, deepLinking }: Launch,
  { id, title }: { id: string; title: string },
  origin: string,
): Promise<string> {
  const link = {
    type: "ltiResourceLink",
    title,
    // The set is named twice, so that the link works in an LMS that keeps only one of the two.
    url: `${toolAddresses(origin, platform.id).launch}?${SET_PARAMETER}=${id}`,
    custom: { [SET_PARAMETER]: id },
    ...(deepLinking?.takesGrades && { lineItem: { label: title, scoreMaximum: FULL_SCORE, resourceId: id } }),
  };
  return signFor(platform, {
    aud: platform.issuer,
    nonce: randomUUID(),
    [CLAIM.messageType]: "LtiDeepLinkingResponse",
    [CLAIM.version]: LTI_VERSION,
    [CLAIM.deployment]: deployment,
    [CLAIM.contentItems]: [link],
    [CLAIM.deepLinkingData]: deepLinking?.data,
  });
}
