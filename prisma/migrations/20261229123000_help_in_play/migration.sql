ALTER TABLE "WordSet" ADD COLUMN "stems" JSONB;

ALTER TABLE "Game" ADD COLUMN "stems" JSONB NOT NULL DEFAULT '[]';

ALTER TABLE "GameWord"
  ADD COLUMN "clues" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "partOfSpeech" TEXT NOT NULL DEFAULT '';

ALTER TABLE "Attempt" ADD COLUMN "hints" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "Participant" ADD COLUMN "hasOwnSupport" BOOLEAN NOT NULL DEFAULT false;

-- A participant's support is their own if it is not the game's, or if it is the one set for that student.
UPDATE "Participant" p SET "hasOwnSupport" = true
FROM "Game" g
WHERE g.id = p."gameId" AND (
  p.support::text <> g.settings -> 'rules' ->> 'support'
  OR EXISTS (SELECT FROM "Student" s WHERE s.id = p."studentId" AND s.support = p.support)
);
