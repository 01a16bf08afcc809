CREATE TYPE "Theme" AS ENUM ('playful', 'bold', 'calm');
ALTER TABLE "Class" ADD COLUMN "theme" "Theme";
ALTER TABLE "Game" ADD COLUMN "theme" "Theme";
