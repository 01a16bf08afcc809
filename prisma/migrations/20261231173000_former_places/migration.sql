CREATE TABLE "FormerPlace" (
    "classId" TEXT NOT NULL,
    "studentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "leftAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "FormerPlace_pkey" PRIMARY KEY ("classId","studentId")
);

CREATE INDEX "FormerPlace_studentId_idx" ON "FormerPlace"("studentId");

ALTER TABLE "FormerPlace" ADD CONSTRAINT "FormerPlace_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "FormerPlace" ADD CONSTRAINT "FormerPlace_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Students who moved before this table existed are known by the games of their old classes.
INSERT INTO "FormerPlace" ("classId", "studentId", "position", "leftAt")
SELECT g."classId", s.id, min(p.player), s."addedAt"
FROM "Participant" p JOIN "Game" g ON g.id = p."gameId" JOIN "Student" s ON s.id = p."studentId"
WHERE g."classId" <> s."classId"
GROUP BY g."classId", s.id;
