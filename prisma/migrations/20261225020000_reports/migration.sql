ALTER TABLE "GameWord" ADD COLUMN "isFavoured" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "Attempt"
  ADD COLUMN "explainer" INTEGER,
  ADD COLUMN "guesser" INTEGER,
  ADD COLUMN "extra" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "overheard" BOOLEAN NOT NULL DEFAULT false;

UPDATE "Attempt" a SET "explainer" = alone.explainer, "guesser" = alone.guesser
FROM (
  SELECT ap."attemptId",
    CASE WHEN count(*) FILTER (WHERE role = 'explainer') = 1 THEN min(player) FILTER (WHERE role = 'explainer') END AS explainer,
    CASE WHEN count(*) FILTER (WHERE role = 'guesser') = 1 THEN min(player) FILTER (WHERE role = 'guesser') END AS guesser
  FROM "AttemptPlayer" ap JOIN "Participant" p ON p.id = ap."participantId"
  GROUP BY ap."attemptId"
) alone
WHERE a.id = alone."attemptId";

UPDATE "Attempt" a SET "extra" = true, "overheard" = teams.guessed
FROM (
  SELECT id, row_number() OVER showing AS place, first_value(outcome) OVER showing = 'guessed' AS guessed
  FROM "Attempt" WHERE format = 'race'
  WINDOW showing AS (PARTITION BY "tableId", turn, showing ORDER BY outcome <> 'guessed', ms, side)
) teams
WHERE a.id = teams.id AND teams.place > 1;
