ALTER TABLE "Suggestion" ADD COLUMN "player" INTEGER;

UPDATE "Suggestion" SET "player" = s."player" FROM "Seat" s WHERE s."id" = "seatId";
