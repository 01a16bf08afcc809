ALTER TABLE "Table" ADD COLUMN "past" JSONB NOT NULL DEFAULT '[]';

UPDATE "Table" SET "past" = "state" -> 'past', "state" = "state" - 'past' WHERE jsonb_exists("state", 'past');
