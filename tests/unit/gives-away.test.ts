import { expect, it } from "vitest";
import { giveAwayTest } from "@/lib/text/gives-away";

it.each([
  ["en", "dog", "Dogs bark.", "Dogs"],
  ["en", "to run", "running fast", "running"],
  ["en", "dance", "dancing", "dancing"],
  ["en", "baby", "for babies", "babies"],
  ["en", "guinea pig", "not a real pig", "pig"],
  ["en", "couch / sofa", "a small sofa", "sofa"],
  ["en", "How are you?", "Say: how are you?", "how are you"],
  ["de", "der Hund, -e", "Hunde bellen.", "Hunde"],
  ["de", "die Maus", "Mäuse", "Mäuse"],
  ["de", "der Hund", "die Hundehütte", "Hundehütte"],
  ["de", "die Straße", "STRASSE", "STRASSE"],
  ["es", "el perro", "dos perros", "perros"],
  ["fr", "l’oiseau (m.)", "Les oiseaux volent.", "oiseaux"],
  ["ru", "соба́ка", "Я вижу собаку.", "собаку"],
  ["ru", "ёж", "Это еж.", "еж"],
  ["tr", "ılık", "ILIK su", "ILIK"],
  ["ar", "كِتَاب", "هذا الكتاب جديد", "الكتاب"],
  ["he", "כלב", "הכלבים נובחים", "הכלבים"],
  ["zh", "猫", "我的猫很小", "猫"],
  ["ja", "食べる", "パンを食べます", "食べ"],
  ["ko", "학교", "학교에 가요", "학교에"],
  ["vi", "con chó", "Chó thích xương.", "Chó"],
  ["sw", "mbwa", "Mbwa anabweka.", "Mbwa"],
  ["en", "C++ (a.*)", "written in c++", "c"],
])("in %s, “%s” is given away by “%s”", (language, term, clue, word) => {
  expect(giveAwayTest(language)(term, clue)).toBe(word);
});

it.each([
  ["en", "cat", "It can catch mice."],
  ["en", "car", "Take care."],
  ["en", "the ant", "the plant"],
  ["en", "How are you?", "You say it to a friend."],
  ["en", "?", "What?"],
  ["de", "der Hund, -e", "Der bellt, e"],
  ["de", "schön", "schon"],
  ["de", "das Ei", "ein Eis"],
  ["ru", "мой", "мои"],
  ["vi", "người máy", "Nó giúp mọi người."],
  ["ja", "パン", "ハンカチ"],
])("in %s, “%s” is not given away by “%s”", (language, term, clue) => {
  expect(giveAwayTest(language)(term, clue)).toBeUndefined();
});
