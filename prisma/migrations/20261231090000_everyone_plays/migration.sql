ALTER TYPE "Format" ADD VALUE 'partners';
ALTER TYPE "Format" ADD VALUE 'everyone';
ALTER TYPE "Outcome" ADD VALUE 'missed';
ALTER TYPE "Outcome" ADD VALUE 'uncounted';

ALTER TABLE "Attempt"
  ADD COLUMN "asked" INTEGER,
  ADD COLUMN "gotIt" INTEGER,
  ADD COLUMN "selfReported" BOOLEAN NOT NULL DEFAULT false;

CREATE TYPE "AnswerKind" AS ENUM ('typed', 'word', 'picture');
CREATE TYPE "AnswerResult" AS ENUM ('right', 'almost', 'wrong');

CREATE TABLE "PrivateAnswer" (
  "id" TEXT NOT NULL,
  "tableId" TEXT NOT NULL,
  "turn" INTEGER NOT NULL,
  "showing" INTEGER NOT NULL,
  "slip" INTEGER NOT NULL,
  "participantId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "kind" "AnswerKind" NOT NULL,
  "result" "AnswerResult" NOT NULL,
  "mistakenSlip" INTEGER,
  "ms" INTEGER NOT NULL,
  "hints" INTEGER NOT NULL DEFAULT 0,

  CONSTRAINT "PrivateAnswer_pkey" PRIMARY KEY ("tableId", "turn", "showing", "slip", "participantId", "number")
);

CREATE UNIQUE INDEX "PrivateAnswer_participantId_id_key" ON "PrivateAnswer"("participantId", "id");

ALTER TABLE "PrivateAnswer" ADD CONSTRAINT "PrivateAnswer_tableId_fkey"
  FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "PrivateAnswer" ADD CONSTRAINT "PrivateAnswer_participantId_fkey"
  FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;
