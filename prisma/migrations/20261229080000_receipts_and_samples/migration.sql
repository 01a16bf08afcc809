CREATE TABLE "Receipt" (
  "key" TEXT PRIMARY KEY,
  "teacherId" TEXT NOT NULL REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "answer" TEXT NOT NULL,
  "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX "Receipt_teacherId_idx" ON "Receipt" ("teacherId");

ALTER TABLE "Class" ADD COLUMN "isSample" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Game" ADD COLUMN "isSample" BOOLEAN NOT NULL DEFAULT false;

-- A demo's simulated games are dated before the demo itself.
UPDATE "Game" g SET "isSample" = true FROM "Teacher" t
WHERE t.id = g."teacherId" AND t."expiresAt" IS NOT NULL AND g."createdAt" < t."createdAt";
