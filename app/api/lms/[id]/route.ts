import { z } from "zod";
import { teacherRoute } from "@/app/api/respond";
import { decideDeployment, removePlatform, saveDetails } from "@/lib/lti/platforms";

const text = z.string().max(2_000);
const details = z.object({
  issuer: text,
  clientId: text,
  authUrl: text,
  tokenUrl: text,
  keysUrl: text,
  audience: text.default(""),
  deployments: z.array(text).max(1_000).default([]),
});
const decision = z.object({ deployment: text, isAllowed: z.boolean() });

export const PUT = teacherRoute({ params: ["id"], body: details }, ({ teacher, params, body }) =>
  saveDetails(teacher, params.id, body),
);

export const PATCH = teacherRoute({ params: ["id"], body: decision }, ({ teacher, params, body }) =>
  decideDeployment(teacher, params.id, body),
);

export const DELETE = teacherRoute({ params: ["id"] }, ({ teacher, params }) =>
  removePlatform(teacher, params.id),
);
