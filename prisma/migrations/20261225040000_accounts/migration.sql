ALTER TABLE "Teacher"
  ADD COLUMN "isEmailProven" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "retentionMonths" INTEGER;

ALTER TABLE "Student" ADD COLUMN "addedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

CREATE TABLE "Identity" (
  "issuer" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "teacherId" TEXT NOT NULL,
  CONSTRAINT "Identity_pkey" PRIMARY KEY ("issuer", "subject"),
  CONSTRAINT "Identity_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Identity_teacherId_issuer_key" ON "Identity"("teacherId", "issuer");
