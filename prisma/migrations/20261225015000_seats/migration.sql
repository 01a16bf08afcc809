CREATE TYPE "SeatKind" AS ENUM ('player', 'table', 'remote');
CREATE TYPE "SeatStatus" AS ENUM ('waiting', 'seated', 'removed');
CREATE TYPE "Verdict" AS ENUM ('waiting', 'accepted', 'declined');

ALTER TABLE "Game"
    ADD COLUMN "openUntil" TIMESTAMP(3),
    ADD COLUMN "shownAt" TIMESTAMP(3),
    ADD COLUMN "isLocked" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "isPaused" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "nextGameId" TEXT;

CREATE TABLE "Seat" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "kind" "SeatKind" NOT NULL,
    "status" "SeatStatus" NOT NULL,
    "player" INTEGER,
    "tableNumber" INTEGER,
    "name" TEXT NOT NULL DEFAULT '',
    "pairingCode" TEXT,
    "seenAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Suggestion" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "seatId" TEXT,
    "term" TEXT NOT NULL,
    "verdict" "Verdict" NOT NULL DEFAULT 'waiting',

    CONSTRAINT "Suggestion_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Seat_gameId_device_key" ON "Seat"("gameId", "device");
CREATE INDEX "Seat_device_idx" ON "Seat"("device");
CREATE INDEX "Suggestion_gameId_idx" ON "Suggestion"("gameId");
CREATE INDEX "Suggestion_seatId_idx" ON "Suggestion"("seatId");

ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Suggestion" ADD CONSTRAINT "Suggestion_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Suggestion" ADD CONSTRAINT "Suggestion_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE SET NULL ON UPDATE CASCADE;
