ALTER TABLE "WordSet" ADD COLUMN "reportVersion" INTEGER;

-- A stored set of hardest words is known by the topic and the title that its report gave it, in one of six languages.
UPDATE "WordSet" SET "reportVersion" = 0, topic = ''
WHERE starts_with(title, topic) AND length(title) > length(topic) AND topic IN (
  'Hardest words', 'Schwerste Wörter', 'Palabras más difíciles', 'Mots les plus difficiles', 'Самые трудные слова',
  'أصعب الكلمات');
