// OpenID Connect's checks of an ID token, and LTI's of the deployment.
import { createRemoteJWKSet, customFetch, errors, jwtVerify, type JWTPayload } from "jose";
import { db } from "@/lib/db/client";
import type { LmsPlatform } from "@/lib/db/generated/client";
import { Problem, isProblem } from "@/lib/problem";
import { remembered } from "@/lib/remembered";
import { callLms, checkSuccess } from "./call-lms";
import { readPass, spendPass } from "./passes";
import { readLaunch, type Launch } from "./read-launch";
import { ALGORITHM } from "./tool-key";

const CLOCK_TOLERANCE_SECONDS = 60;
const OLDEST_SECONDS = 600;
const MOST_REFUSED_DEPLOYMENTS = 10;

/** An LMS's keys are kept for ten minutes, and read again sooner when a launch names a new one. */
const keysAt = remembered(
  (keysUrl: string) =>
    createRemoteJWKSet(new URL(keysUrl), {
      cooldownDuration: 0,
      [customFetch]: async (address) => {
        const reply = await callLms(address);
        checkSuccess(reply);
        return new Response(reply.text);
      },
    }),
  500,
);

function refusalFor(error: unknown): Problem {
  if (isProblem(error)) return error;
  const claim = error instanceof errors.JWTClaimValidationFailed ? error.claim : undefined;
  if (error instanceof errors.JWTExpired || claim === "nbf" || claim === "iat") {
    return new Problem("lms:problem.expired", {}, 410);
  }
  if (claim === "iss" || claim === "aud") return new Problem("lms:problem.unknownPlatform", {}, 403);
  return claim
    ? new Problem("lms:problem.incomplete", { detail: claim })
    : new Problem("lms:problem.signature", {}, 403);
}

async function signedClaims(
  { keysUrl, issuer, clientId }: LmsPlatform,
  idToken: string,
): Promise<JWTPayload> {
  const { payload } = await jwtVerify(idToken, keysAt(keysUrl), {
    algorithms: [ALGORITHM],
    issuer,
    audience: clientId,
    requiredClaims: ["exp", "nonce"],
    maxTokenAge: OLDEST_SECONDS,
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error: unknown) => Promise.reject(refusalFor(error)));
  // A token that is also meant for someone else could have been passed on by them.
  const parties = [payload.aud, payload.azp ?? clientId].flat();
  if (parties.some((party) => party !== clientId)) throw new Problem("lms:problem.unknownPlatform", {}, 403);
  return payload;
}

/** The launch was signed by the LMS, so its deployment is noted for the admin, who can admit it with one press. */
async function refuseDeployment({ id, refusedDeployments }: LmsPlatform, deployment: string): Promise<never> {
  const latest = [...new Set([...refusedDeployments, deployment])].slice(-MOST_REFUSED_DEPLOYMENTS);
  await db().lmsPlatform.updateMany({ where: { id }, data: { refusedDeployments: latest } });
  throw new Problem("lms:problem.unknownDeployment", { deployment }, 403);
}

/** Checks the form that the LMS posts. It succeeds once for each login. */
export async function verifyLaunch(platform: LmsPlatform, fields: URLSearchParams): Promise<Launch> {
  const [idToken, state, error] = [fields.get("id_token"), fields.get("state"), fields.get("error")];
  if (error)
    throw new Problem("lms:problem.declined", { detail: /^\w{1,60}$/.test(error) ? error : "?" }, 403);
  if (!idToken || !state) throw new Problem("lms:problem.openInLms");
  const login = await readPass("login", state, platform.id);
  const claims = await signedClaims(platform, idToken);
  if (claims.nonce !== login.content.nonce || !(await spendPass(login))) {
    throw new Problem("lms:problem.replayed", {}, 409);
  }
  const launch = readLaunch(claims);
  return platform.deployments.includes(launch.deployment)
    ? launch
    : refuseDeployment(platform, launch.deployment);
}
