CREATE TYPE "LmsTrouble" AS ENUM ('away', 'refused', 'blocked', 'unreadable', 'full', 'noRoster');

CREATE TABLE "LmsPlatform" (
  "id" TEXT PRIMARY KEY,
  "workspaceId" TEXT NOT NULL REFERENCES "Workspace" ON DELETE CASCADE ON UPDATE CASCADE,
  "name" TEXT NOT NULL,
  "toolKey" TEXT NOT NULL,
  "registrationToken" TEXT,
  "issuer" TEXT NOT NULL DEFAULT '',
  "clientId" TEXT NOT NULL DEFAULT '',
  "authUrl" TEXT NOT NULL DEFAULT '',
  "tokenUrl" TEXT NOT NULL DEFAULT '',
  "keysUrl" TEXT NOT NULL DEFAULT '',
  "audience" TEXT NOT NULL DEFAULT '',
  "deployments" TEXT[] DEFAULT ARRAY[]::TEXT[],
  "refusedDeployments" TEXT[] DEFAULT ARRAY[]::TEXT[],
  "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX "LmsPlatform_registrationToken_key" ON "LmsPlatform" ("registrationToken");
CREATE INDEX "LmsPlatform_workspaceId_idx" ON "LmsPlatform" ("workspaceId");

CREATE TABLE "LmsTeacher" (
  "platformId" TEXT NOT NULL REFERENCES "LmsPlatform" ON DELETE CASCADE ON UPDATE CASCADE,
  "subject" TEXT NOT NULL,
  "teacherId" TEXT NOT NULL REFERENCES "Teacher" ON DELETE CASCADE ON UPDATE CASCADE,
  PRIMARY KEY ("platformId", "subject")
);
CREATE INDEX "LmsTeacher_teacherId_idx" ON "LmsTeacher" ("teacherId");

CREATE TABLE "LmsCourse" (
  "id" TEXT PRIMARY KEY,
  "platformId" TEXT NOT NULL REFERENCES "LmsPlatform" ON DELETE CASCADE ON UPDATE CASCADE,
  "contextId" TEXT NOT NULL,
  "classId" TEXT NOT NULL REFERENCES "Class" ON DELETE CASCADE ON UPDATE CASCADE,
  "title" TEXT NOT NULL,
  "locale" TEXT NOT NULL,
  "rosterUrl" TEXT,
  "rosterTriedAt" TIMESTAMP(3),
  "rosterReadAt" TIMESTAMP(3),
  "trouble" "LmsTrouble"
);
CREATE UNIQUE INDEX "LmsCourse_classId_key" ON "LmsCourse" ("classId");
CREATE UNIQUE INDEX "LmsCourse_platformId_contextId_key" ON "LmsCourse" ("platformId", "contextId");

CREATE TABLE "LmsStudent" (
  "courseId" TEXT NOT NULL REFERENCES "LmsCourse" ON DELETE CASCADE ON UPDATE CASCADE,
  "subject" TEXT NOT NULL,
  "studentId" TEXT NOT NULL REFERENCES "Student" ON DELETE CASCADE ON UPDATE CASCADE,
  "name" TEXT NOT NULL,
  "hasLeft" BOOLEAN NOT NULL DEFAULT false,
  PRIMARY KEY ("courseId", "subject")
);
CREATE UNIQUE INDEX "LmsStudent_studentId_courseId_key" ON "LmsStudent" ("studentId", "courseId");

CREATE TABLE "LmsActivity" (
  "id" TEXT PRIMARY KEY,
  "courseId" TEXT NOT NULL REFERENCES "LmsCourse" ON DELETE CASCADE ON UPDATE CASCADE,
  "resourceLinkId" TEXT NOT NULL,
  "setId" TEXT NOT NULL REFERENCES "WordSet" ON DELETE CASCADE ON UPDATE CASCADE,
  "columnUrl" TEXT,
  "columnsUrl" TEXT
);
CREATE UNIQUE INDEX "LmsActivity_courseId_resourceLinkId_key" ON "LmsActivity" ("courseId", "resourceLinkId");
CREATE INDEX "LmsActivity_setId_idx" ON "LmsActivity" ("setId");

CREATE TABLE "LmsGrade" (
  "activityId" TEXT NOT NULL REFERENCES "LmsActivity" ON DELETE CASCADE ON UPDATE CASCADE,
  "studentId" TEXT NOT NULL REFERENCES "Student" ON DELETE CASCADE ON UPDATE CASCADE,
  "score" INTEGER NOT NULL,
  "earnedAt" TIMESTAMP(3) NOT NULL,
  "sentAt" TIMESTAMP(3),
  "dueAt" TIMESTAMP(3),
  "tries" INTEGER NOT NULL DEFAULT 0,
  "trouble" "LmsTrouble",
  PRIMARY KEY ("activityId", "studentId")
);
CREATE INDEX "LmsGrade_studentId_idx" ON "LmsGrade" ("studentId");
CREATE INDEX "LmsGrade_dueAt_idx" ON "LmsGrade" ("dueAt");

CREATE TABLE "LmsPass" (
  "key" TEXT PRIMARY KEY,
  "platformId" TEXT NOT NULL REFERENCES "LmsPlatform" ON DELETE CASCADE ON UPDATE CASCADE,
  "studentId" TEXT REFERENCES "Student" ON DELETE CASCADE ON UPDATE CASCADE,
  "content" TEXT NOT NULL,
  "isUsed" BOOLEAN NOT NULL DEFAULT false,
  "expiresAt" TIMESTAMP(3) NOT NULL
);
CREATE INDEX "LmsPass_expiresAt_idx" ON "LmsPass" ("expiresAt");
CREATE INDEX "LmsPass_studentId_idx" ON "LmsPass" ("studentId");
