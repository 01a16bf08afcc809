import { ownerRoute } from "@/app/api/owner-route";
import { teacherRoute } from "@/app/api/respond";
import { endSignIn } from "@/lib/auth/session";
import { eraseAccount } from "@/lib/privacy/erase";
import { exportAccount } from "@/lib/privacy/export";
import { downloadJson } from "../download";

export const GET = teacherRoute({}, async ({ teacher }) => downloadJson(await exportAccount(teacher)));

export const DELETE = ownerRoute({}, async ({ teacher }) => {
  await eraseAccount(teacher);
  await endSignIn();
});
