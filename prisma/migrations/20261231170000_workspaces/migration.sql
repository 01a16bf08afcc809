-- Each teacher becomes the only member of a workspace. It takes the teacher's id, so that the owner's column of a
-- word, a picture or a class needs only a new name.
CREATE TABLE "Workspace" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL DEFAULT '',
  "isDepartment" BOOLEAN NOT NULL DEFAULT false,
  "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "Workspace" ("id", "createdAt") SELECT "id", "createdAt" FROM "Teacher";

ALTER TABLE "Teacher" ADD COLUMN "workspaceId" TEXT, ADD COLUMN "isAdmin" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Teacher" SET "workspaceId" = "id", "isAdmin" = true;
ALTER TABLE "Teacher" ALTER COLUMN "workspaceId" SET NOT NULL,
  ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE NO ACTION ON UPDATE CASCADE;
CREATE INDEX "Teacher_workspaceId_idx" ON "Teacher" ("workspaceId");

CREATE TABLE "ClassTeacher" (
  "classId" TEXT NOT NULL,
  "teacherId" TEXT NOT NULL,
  "addedAt" TIMESTAMP(3) DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY ("classId", "teacherId")
);
INSERT INTO "ClassTeacher" ("classId", "teacherId", "addedAt") SELECT "id", "teacherId", NULL FROM "Class";
ALTER TABLE "ClassTeacher"
  ADD FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  ADD FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "ClassTeacher_teacherId_idx" ON "ClassTeacher" ("teacherId");

ALTER TABLE "Word" DROP CONSTRAINT "Word_teacherId_fkey";
ALTER TABLE "Word" RENAME COLUMN "teacherId" TO "workspaceId";
ALTER TABLE "Word" ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER INDEX "Word_teacherId_key_key" RENAME TO "Word_workspaceId_key_key";

ALTER TABLE "Picture" DROP CONSTRAINT "Picture_teacherId_fkey";
ALTER TABLE "Picture" RENAME COLUMN "teacherId" TO "workspaceId";
ALTER TABLE "Picture" ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER INDEX "Picture_teacherId_idx" RENAME TO "Picture_workspaceId_idx";

ALTER TABLE "Class" DROP CONSTRAINT "Class_teacherId_fkey";
ALTER TABLE "Class" RENAME COLUMN "teacherId" TO "workspaceId";
ALTER TABLE "Class" ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER INDEX "Class_teacherId_idx" RENAME TO "Class_workspaceId_idx";

-- A set keeps its author and a game its starter, and both can outlast that account.
ALTER TABLE "WordSet" DROP CONSTRAINT "WordSet_teacherId_fkey", ALTER COLUMN "teacherId" DROP NOT NULL,
  ADD COLUMN "workspaceId" TEXT, ADD COLUMN "isShared" BOOLEAN NOT NULL DEFAULT false;
UPDATE "WordSet" SET "workspaceId" = "teacherId";
ALTER TABLE "WordSet" ALTER COLUMN "workspaceId" SET NOT NULL,
  ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  ADD FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE SET NULL ON UPDATE CASCADE;
CREATE INDEX "WordSet_workspaceId_idx" ON "WordSet" ("workspaceId");

ALTER TABLE "Game" DROP CONSTRAINT "Game_teacherId_fkey", ALTER COLUMN "teacherId" DROP NOT NULL,
  ADD COLUMN "workspaceId" TEXT;
UPDATE "Game" SET "workspaceId" = "teacherId";
ALTER TABLE "Game" ALTER COLUMN "workspaceId" SET NOT NULL,
  ADD FOREIGN KEY ("workspaceId") REFERENCES "Workspace" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
  ADD FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE SET NULL ON UPDATE CASCADE;
CREATE INDEX "Game_workspaceId_createdAt_idx" ON "Game" ("workspaceId", "createdAt");
