-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Level" AS ENUM ('simple', 'hard', 'phrase');

-- CreateEnum
CREATE TYPE "Mode" AS ENUM ('explain', 'draw', 'show', 'clue');

-- CreateEnum
CREATE TYPE "Support" AS ENUM ('help', 'plain', 'challenge');

-- CreateEnum
CREATE TYPE "Format" AS ENUM ('hotSeat', 'race', 'salon', 'pairs', 'personal', 'threeRounds');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('guessed', 'timedOut', 'givenUp', 'passed', 'fouled', 'removed');

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('explainer', 'guesser');

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Teacher" (
    "id" TEXT NOT NULL,
    "email" TEXT,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "signInEpoch" INTEGER NOT NULL DEFAULT 0,
    "expiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Teacher_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Word" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "translationLanguage" TEXT NOT NULL,
    "translation" TEXT NOT NULL,

    CONSTRAINT "Word_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WordSet" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "topic" TEXT NOT NULL DEFAULT '',
    "language" TEXT NOT NULL,
    "translationLanguage" TEXT NOT NULL DEFAULT '',
    "cefr" TEXT,
    "version" INTEGER NOT NULL DEFAULT 0,
    "shareToken" TEXT,
    "archivedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "WordSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "id" TEXT NOT NULL,
    "setId" TEXT NOT NULL,
    "wordId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "definition" TEXT NOT NULL DEFAULT '',
    "reading" TEXT NOT NULL DEFAULT '',
    "partOfSpeech" TEXT NOT NULL DEFAULT '',
    "example" TEXT NOT NULL DEFAULT '',
    "alternatives" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "related" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "emoji" TEXT NOT NULL DEFAULT '',
    "pictureId" TEXT,
    "level" "Level" NOT NULL DEFAULT 'simple',
    "drawable" BOOLEAN NOT NULL DEFAULT true,
    "showable" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Picture" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Class" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "archivedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Class_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Student" (
    "id" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "support" "Support",
    "homeLanguage" TEXT,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Student_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "classId" TEXT,
    "title" TEXT NOT NULL,
    "format" "Format" NOT NULL,
    "settings" JSONB NOT NULL,
    "screenLocale" TEXT NOT NULL,
    "joinCode" TEXT,
    "hostToken" TEXT,
    "hostExpiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "GameWord" (
    "gameId" TEXT NOT NULL,
    "slip" INTEGER NOT NULL,
    "wordId" TEXT NOT NULL,
    "listName" TEXT NOT NULL,
    "listNumber" INTEGER NOT NULL,
    "topic" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "term" TEXT NOT NULL,
    "translationLanguage" TEXT NOT NULL,
    "translation" TEXT NOT NULL,
    "definition" TEXT NOT NULL,
    "reading" TEXT NOT NULL,
    "example" TEXT NOT NULL,
    "related" TEXT[],
    "emoji" TEXT NOT NULL,
    "pictureId" TEXT,
    "level" "Level" NOT NULL,
    "drawable" BOOLEAN NOT NULL,
    "showable" BOOLEAN NOT NULL,

    CONSTRAINT "GameWord_pkey" PRIMARY KEY ("gameId","slip")
);

-- CreateTable
CREATE TABLE "Participant" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "player" INTEGER NOT NULL,
    "studentId" TEXT,
    "name" TEXT NOT NULL,
    "support" "Support" NOT NULL DEFAULT 'plain',

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "state" JSONB NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,
    "hostId" TEXT,
    "drawing" INTEGER NOT NULL DEFAULT 0,
    "playedAt" TIMESTAMP(3),
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Command" (
    "tableId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "body" JSONB NOT NULL,
    "refusal" TEXT,
    "snapshot" JSONB,

    CONSTRAINT "Command_pkey" PRIMARY KEY ("tableId","id")
);

-- CreateTable
CREATE TABLE "Stroke" (
    "tableId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "showing" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "shape" JSONB NOT NULL,

    CONSTRAINT "Stroke_pkey" PRIMARY KEY ("tableId","turn","showing","index")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "turn" INTEGER NOT NULL,
    "showing" INTEGER NOT NULL,
    "side" INTEGER NOT NULL,
    "wordId" TEXT NOT NULL,
    "classId" TEXT,
    "format" "Format" NOT NULL,
    "mode" "Mode" NOT NULL,
    "outcome" "Outcome" NOT NULL,
    "ms" INTEGER NOT NULL,
    "support" "Support" NOT NULL,
    "revealed" BOOLEAN NOT NULL,
    "unknown" BOOLEAN NOT NULL DEFAULT false,
    "playedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AttemptPlayer" (
    "attemptId" TEXT NOT NULL,
    "participantId" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "scored" BOOLEAN NOT NULL,

    CONSTRAINT "AttemptPlayer_pkey" PRIMARY KEY ("attemptId","participantId")
);

-- CreateTable
CREATE TABLE "Card" (
    "id" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "wordId" TEXT NOT NULL,
    "due" TIMESTAMP(3) NOT NULL,
    "stability" DOUBLE PRECISION NOT NULL,
    "difficulty" DOUBLE PRECISION NOT NULL,
    "scheduledDays" INTEGER NOT NULL,
    "learningSteps" INTEGER NOT NULL,
    "reps" INTEGER NOT NULL,
    "lapses" INTEGER NOT NULL,
    "state" INTEGER NOT NULL,
    "reviewedAt" TIMESTAMP(3),

    CONSTRAINT "Card_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "cardId" TEXT NOT NULL,
    "exercise" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "ms" INTEGER NOT NULL,
    "answeredAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Teacher_email_key" ON "Teacher"("email");

-- CreateIndex
CREATE INDEX "Teacher_expiresAt_idx" ON "Teacher"("expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "Word_teacherId_key_key" ON "Word"("teacherId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "WordSet_shareToken_key" ON "WordSet"("shareToken");

-- CreateIndex
CREATE INDEX "WordSet_teacherId_idx" ON "WordSet"("teacherId");

-- CreateIndex
CREATE INDEX "Entry_setId_position_idx" ON "Entry"("setId", "position");

-- CreateIndex
CREATE INDEX "Entry_wordId_idx" ON "Entry"("wordId");

-- CreateIndex
CREATE INDEX "Entry_pictureId_idx" ON "Entry"("pictureId");

-- CreateIndex
CREATE INDEX "Picture_teacherId_idx" ON "Picture"("teacherId");

-- CreateIndex
CREATE INDEX "Class_teacherId_idx" ON "Class"("teacherId");

-- CreateIndex
CREATE UNIQUE INDEX "Student_code_key" ON "Student"("code");

-- CreateIndex
CREATE INDEX "Student_classId_position_idx" ON "Student"("classId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Game_joinCode_key" ON "Game"("joinCode");

-- CreateIndex
CREATE UNIQUE INDEX "Game_hostToken_key" ON "Game"("hostToken");

-- CreateIndex
CREATE INDEX "Game_teacherId_createdAt_idx" ON "Game"("teacherId", "createdAt");

-- CreateIndex
CREATE INDEX "Game_classId_idx" ON "Game"("classId");

-- CreateIndex
CREATE INDEX "GameWord_wordId_idx" ON "GameWord"("wordId");

-- CreateIndex
CREATE INDEX "GameWord_pictureId_idx" ON "GameWord"("pictureId");

-- CreateIndex
CREATE INDEX "Participant_studentId_idx" ON "Participant"("studentId");

-- CreateIndex
CREATE UNIQUE INDEX "Participant_gameId_player_key" ON "Participant"("gameId", "player");

-- CreateIndex
CREATE UNIQUE INDEX "Table_gameId_number_key" ON "Table"("gameId", "number");

-- CreateIndex
CREATE INDEX "Command_tableId_version_idx" ON "Command"("tableId", "version");

-- CreateIndex
CREATE INDEX "Attempt_gameId_idx" ON "Attempt"("gameId");

-- CreateIndex
CREATE INDEX "Attempt_wordId_idx" ON "Attempt"("wordId");

-- CreateIndex
CREATE INDEX "Attempt_classId_playedAt_idx" ON "Attempt"("classId", "playedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_tableId_turn_showing_side_key" ON "Attempt"("tableId", "turn", "showing", "side");

-- CreateIndex
CREATE INDEX "AttemptPlayer_participantId_idx" ON "AttemptPlayer"("participantId");

-- CreateIndex
CREATE INDEX "Card_studentId_due_idx" ON "Card"("studentId", "due");

-- CreateIndex
CREATE INDEX "Card_wordId_idx" ON "Card"("wordId");

-- CreateIndex
CREATE UNIQUE INDEX "Card_studentId_wordId_key" ON "Card"("studentId", "wordId");

-- CreateIndex
CREATE INDEX "Review_cardId_answeredAt_idx" ON "Review"("cardId", "answeredAt");

-- AddForeignKey
ALTER TABLE "Word" ADD CONSTRAINT "Word_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WordSet" ADD CONSTRAINT "WordSet_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_setId_fkey" FOREIGN KEY ("setId") REFERENCES "WordSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_pictureId_fkey" FOREIGN KEY ("pictureId") REFERENCES "Picture"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Class" ADD CONSTRAINT "Class_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Student" ADD CONSTRAINT "Student_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameWord" ADD CONSTRAINT "GameWord_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameWord" ADD CONSTRAINT "GameWord_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameWord" ADD CONSTRAINT "GameWord_pictureId_fkey" FOREIGN KEY ("pictureId") REFERENCES "Picture"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Command" ADD CONSTRAINT "Command_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stroke" ADD CONSTRAINT "Stroke_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AttemptPlayer" ADD CONSTRAINT "AttemptPlayer_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "Attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AttemptPlayer" ADD CONSTRAINT "AttemptPlayer_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE NO ACTION ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_cardId_fkey" FOREIGN KEY ("cardId") REFERENCES "Card"("id") ON DELETE CASCADE ON UPDATE CASCADE;
