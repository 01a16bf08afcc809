ALTER TABLE "Class" ADD COLUMN "keepsSignInSince" TIMESTAMP(3);
ALTER TABLE "Student" ADD COLUMN "codeReplacedAt" TIMESTAMP(3);

CREATE TABLE "StudentIdentity" (
    "studentId" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "isByCard" BOOLEAN NOT NULL,
    "linkedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StudentIdentity_pkey" PRIMARY KEY ("studentId")
);
CREATE INDEX "StudentIdentity_issuer_subject_idx" ON "StudentIdentity"("issuer", "subject");
ALTER TABLE "StudentIdentity" ADD CONSTRAINT "StudentIdentity_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "LinkCode" (
    "code" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LinkCode_pkey" PRIMARY KEY ("code")
);
CREATE UNIQUE INDEX "LinkCode_issuer_subject_key" ON "LinkCode"("issuer", "subject");

CREATE TABLE "PracticeLink" (
    "setId" TEXT NOT NULL,
    "token" TEXT NOT NULL,

    CONSTRAINT "PracticeLink_pkey" PRIMARY KEY ("setId")
);
CREATE UNIQUE INDEX "PracticeLink_token_key" ON "PracticeLink"("token");
ALTER TABLE "PracticeLink" ADD CONSTRAINT "PracticeLink_setId_fkey" FOREIGN KEY ("setId") REFERENCES "WordSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;
