// The LMSs that a workspace has registered.
import { ofAccount } from "@/lib/access/account-rows";
import { WORKSPACE_COLUMN, inWorkspaceOf, type InWorkspace } from "@/lib/access/owner";
import type { Teacher } from "@/lib/access/teacher";
import { linkToken } from "@/lib/auth/codes";
import { db } from "@/lib/db/client";
import type { LmsPlatform, Prisma } from "@/lib/db/generated/client";
import { LIMITS } from "@/lib/limits";
import { Problem, notFound } from "@/lib/problem";
import { isAllowedAddress } from "./allowed-address";
import { identifier, label } from "./fields";
import { newToolKey } from "./tool-key";

/** What an LMS tells its admin about a tool's registration. */
export interface PlatformDetails {
  issuer: string;
  clientId: string;
  authUrl: string;
  tokenUrl: string;
  keysUrl: string;
  /** Whom a request for an access token is addressed to, if not `tokenUrl`. Brightspace has one. */
  audience: string;
  deployments: string[];
}

export interface PlatformSummary {
  id: string;
  name: string;
  isRegistered: boolean;
  /** Whether this teacher has linked their account to it. */
  isLinked: boolean;
  /** Only for an admin. */
  setUp?: PlatformDetails & Pick<LmsPlatform, "registrationToken" | "refusedDeployments">;
}

function managedBy(teacher: Teacher): InWorkspace {
  if (!teacher.isAdmin || teacher.isGuest) throw new Problem("lms:problem.adminsOnly", {}, 403);
  return inWorkspaceOf(teacher);
}

export async function listPlatforms(teacher: Teacher): Promise<PlatformSummary[]> {
  const platforms = await db().lmsPlatform.findMany({
    where: inWorkspaceOf(teacher),
    include: { teachers: { where: ofAccount(teacher.id) } },
    orderBy: { createdAt: "asc" },
  });
  return platforms.map((platform) => {
    const { id, name, issuer, clientId, authUrl, tokenUrl, keysUrl, audience, deployments } = platform;
    const { registrationToken, refusedDeployments } = platform;
    const details = { issuer, clientId, authUrl, tokenUrl, keysUrl, audience, deployments };
    return {
      id,
      name,
      isRegistered: registrationToken === null,
      isLinked: platform.teachers.length > 0,
      ...(teacher.isAdmin && { setUp: { ...details, registrationToken, refusedDeployments } }),
    };
  });
}

/** For an admin's download of their data, without the secrets. */
export async function platformRecords(teacher: Teacher): Promise<object[]> {
  const omit = { ...WORKSPACE_COLUMN, toolKey: true, registrationToken: true };
  return teacher.isAdmin ? db().lmsPlatform.findMany({ where: inWorkspaceOf(teacher), omit }) : [];
}

/** Begins a registration, which has its addresses and its key from now on. */
export async function addPlatform(teacher: Teacher, typedName: string): Promise<{ id: string }> {
  const workspace = managedBy(teacher);
  const name = label.parse(typedName);
  if (!name) throw new Problem("lms:problem.noName");
  if ((await db().lmsPlatform.count({ where: workspace })) >= LIMITS.lmsPlatforms) {
    throw new Problem("lms:problem.tooMany", { limit: LIMITS.lmsPlatforms });
  }
  return db().lmsPlatform.create({
    data: { ...workspace, name, toolKey: await newToolKey(), registrationToken: linkToken() },
    select: { id: true },
  });
}

function checkAddress(typed: string): string {
  const address = typed.trim();
  if (!isAllowedAddress(address))
    throw new Problem("lms:problem.badAddress", { address: address.slice(0, 200) });
  return new URL(address).href;
}

function checkIdentifier(typed: string): string {
  const { data } = identifier.safeParse(typed.trim());
  if (!data) throw new Problem("lms:problem.badIdentifier");
  return data;
}

/** The columns of a finished registration. Its one-time address stops working. */
export function registeredAs(details: PlatformDetails): PlatformDetails & { registrationToken: null } {
  return {
    issuer: checkIdentifier(details.issuer),
    clientId: checkIdentifier(details.clientId),
    authUrl: checkAddress(details.authUrl),
    tokenUrl: checkAddress(details.tokenUrl),
    keysUrl: checkAddress(details.keysUrl),
    audience: details.audience.trim() && checkIdentifier(details.audience),
    deployments: [...new Set(details.deployments.map(checkIdentifier))],
    registrationToken: null,
  };
}

async function findManaged(teacher: Teacher, id: string): Promise<LmsPlatform> {
  const platform = await db().lmsPlatform.findFirst({ where: { id, ...managedBy(teacher) } });
  if (!platform) throw notFound();
  return platform;
}

async function change(id: string, data: Prisma.LmsPlatformUpdateManyMutationInput): Promise<void> {
  await db().lmsPlatform.updateMany({ where: { id }, data });
}

/** Registers an LMS by hand, or corrects its details. */
export async function saveDetails(teacher: Teacher, id: string, details: PlatformDetails): Promise<void> {
  const platform = await findManaged(teacher, id);
  const data = registeredAs(details);
  const inUse = { id, OR: [{ teachers: { some: {} } }, { courses: { some: {} } }] };
  // Another LMS gives the same numbers to other people, who would be signed in as this one's students.
  if (data.issuer !== platform.issuer && (await db().lmsPlatform.count({ where: inUse })) > 0) {
    throw new Problem("lms:problem.otherIssuer", {}, 409);
  }
  const refusedDeployments = platform.refusedDeployments.filter((it) => !data.deployments.includes(it));
  await change(id, { ...data, refusedDeployments });
}

/** Admits or dismisses a deployment from which a launch was refused. */
export async function decideDeployment(
  teacher: Teacher,
  id: string,
  { deployment, isAllowed }: { deployment: string; isAllowed: boolean },
): Promise<void> {
  const { refusedDeployments } = await findManaged(teacher, id);
  if (!refusedDeployments.includes(deployment)) return;
  await change(id, {
    refusedDeployments: refusedDeployments.filter((it) => it !== deployment),
    ...(isAllowed && { deployments: { push: deployment } }),
  });
}

/** Classes, students and their progress stay. Their ties to the LMS go, and so do grades not yet sent. */
export async function removePlatform(teacher: Teacher, id: string): Promise<void> {
  await findManaged(teacher, id);
  await db().lmsPlatform.deleteMany({ where: { id } });
}

/** For a launch, which proves itself by its signature. */
export async function registeredPlatform(id: string): Promise<LmsPlatform> {
  const platform = await db().lmsPlatform.findFirst({ where: { id, registrationToken: null } });
  if (!platform) throw new Problem("lms:problem.unknownPlatform", {}, 404);
  return platform;
}
