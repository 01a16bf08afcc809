ALTER TABLE "Student"
    ADD COLUMN "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    ADD COLUMN "picturesOnly" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Card"
    ADD COLUMN "rung" INTEGER NOT NULL DEFAULT 1,
    ADD COLUMN "startedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

ALTER TABLE "Review" ADD COLUMN "simulated" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "Assignment" (
    "classId" TEXT NOT NULL,
    "setId" TEXT NOT NULL,
    "dueOn" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "withdrawnAt" TIMESTAMP(3),

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("classId", "setId"),
    CONSTRAINT "Assignment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Assignment_setId_fkey" FOREIGN KEY ("setId") REFERENCES "WordSet"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "Assignment_setId_idx" ON "Assignment"("setId");

CREATE TABLE "OwnTranslation" (
    "studentId" TEXT NOT NULL,
    "wordId" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "OwnTranslation_pkey" PRIMARY KEY ("studentId", "wordId"),
    CONSTRAINT "OwnTranslation_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OwnTranslation_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "OwnTranslation_wordId_idx" ON "OwnTranslation"("wordId");
