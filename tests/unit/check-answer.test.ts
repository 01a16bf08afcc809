import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkAnswer } from "@/lib/text/check-answer";
import { differenceOf } from "@/lib/text/check-answer-difference";
import { LEXICON_LANGUAGES } from "@/lib/lexicon/languages";
import { starterSet } from "@/lib/sets/starter/starter-set";

/** Model-written. Each row: the language, the entry, then what is right, almost and wrong, separated by " | ". */
const CASES = {
  "case, width and punctuation": [
    ["en", "Good morning!", "good  morning | GOOD MORNING.", "goodmorning", "good | morning |  | !"],
    ["es", "¡Buenos días!", "buenos días", "buenos dias", "buenas noches"],
    ["en", "ice-cream", "ice cream | ice–cream", "icecream", "ice"],
    ["en", "don't", "don’t | don´t", "dont", "do"],
    ["fr", "aujourd’hui", "aujourd'hui", "aujourdhui | aujourd hui", "hui"],
    ["tr", "kırmızı", "KIRMIZI", "kirmizi | KİRMİZİ", "mavi"],
    ["tr", "İstanbul", "istanbul", "Istanbul", ""],
    ["az", "ilan", "İLAN", "", ""],
    ["en", "insect", "INSECT | İNSECT", "", ""],
    ["el", "ο δρόμος", "ΔΡΟΜΟΣ | δρόμοσ | Ο ΔΡΌΜΟΣ", "δρομος | η δρόμος", "ο"],
    ["ja", "カメラ", "ｶﾒﾗ", "かめら", "ガメラ"],
    ["ja", "〜さん", "～さん | さん | ~さん", "", "ざん"],
    ["zh", "你好！", "你好 | 你 好。", "", "您好"],
    ["en", "the U.S.A.", "USA | u.s.a", "", ""],
    ["en", "?", "?", "", "! | a"],
    ["en", "C++", "c++", "", "c | c#"],
  ],
  "accents and stand-ins": [
    ["fr", "l'élève", "élève | e\u0301le\u0300ve", "eleve | èléve | le élève | lélève", ""],
    ["fr", "la sœur", "la soeur", "le sœur", "sur"],
    ["fr", "le coeur", "cœur", "", ""],
    ["es", "el niño", "niño", "nino | la niño", "niña"],
    ["es", "que", "", "qué", ""],
    ["de", "die Größe", "Groesse | GRÖSSE | größe | GRÖẞE", "Grosse | Grösze", "Gruß"],
    ["de", "das Wasser", "", "Waßer", ""],
    ["de", "neue", "", "", "neü"],
    ["de-AT", "Mädchen", "Maedchen", "Madchen | Maedchn", ""],
    ["sv", "kött", "", "kott", "koett"],
    ["da", "blå", "blaa", "bla", ""],
    ["pl", "łódź", "ŁÓDŹ", "lodz", ""],
    ["ro", "școală", "şcoală", "scoala", ""],
    ["vi", "hòa", "hoà", "hoa", "hai"],
    ["vi", "đường", "", "duong", ""],
    ["zh", "nǐ hǎo", "ni3 hao3 | nǐhǎo", "ni hao | ni2hao3", ""],
    ["zh", "lǜ", "lv4", "lu", ""],
  ],
  "marks that make another letter": [
    ["ru", "всё", "все | ВСЁ", "", "вся"],
    ["ru", "мел", "", "", "мёл"],
    ["ru", "молоко́", "молоко", "малоко", ""],
    ["ru", "чай", "чаи\u0306", "", "чаи"],
    ["uk", "їжа", "", "", "іжа"],
    ["uk", "м’яч", "м'яч | мʼяч", "мяч", ""],
    ["th", "ข้าว", "ข้าว", "", "ข่าว | ขาว"],
    ["ja", "かぎ", "かき\u3099", "", "かき"],
    ["ja", "ありがとうございます", "", "", "ありがとうこざいます"],
    ["ja", "ビール", "", "", "ビル"],
    ["ko", "안녕하세요", "안녕하세요".normalize("NFD"), "", "안녕하세오"],
    ["hi", "काम", "", "", "कम"],
  ],
  "vowel marks and invisible ones": [
    ["ar", "كِتَاب", "كتاب | كتـاب | الكتاب | \u200fكتاب | کتاب", "كُتَاب", "كتب"],
    ["ar", "بيت", "بَيْت", "", "بنت"],
    ["ar", "أسد", "ا\u0654سد", "اسد", ""],
    ["ar", "المدرسة", "مدرسة", "مدرسه", "ال"],
    ["ar", "٣", "3", "", "4"],
    ["fa", "یک", "يك", "", ""],
    ["fa", "می\u200cروم", "میروم", "می روم", ""],
    ["he", "שָׁלוֹם", "שלום", "שלומ", "חלום"],
  ],
  articles: [
    ["de", "der Hund", "Hund", "die Hund | das hund", "der | der Mund"],
    ["de", "Hund, der", "der Hund | Hund", "das Hund", "der"],
    ["de", "sich freuen", "", "freuen", "sich"],
    ["fr", "l'école", "école | L’ÉCOLE", "la école", "l'"],
    ["fr", "de l'eau", "eau | l'eau", "", "de"],
    ["fr", "s'appeler", "", "appeler | se appeler", ""],
    ["it", "lo zaino", "zaino", "il zaino", "lo"],
    ["es", "silla", "la silla", "", ""],
    ["nl", "het huis", "huis", "de huis", ""],
    ["en", "the apple", "apple | an apple", "to apple", "the"],
    ["en", "an hour", "hour", "a hour", ""],
    ["en", "to swim", "swim", "", "to"],
    ["en", "die hard", "", "", "hard"],
    ["de", "a priori", "", "", "priori"],
    ["es", "la", "la", "", "el"],
  ],
  "a word list's notation": [
    ["en", "to shut/close", "shut | close | to close | close, shut | to shut / close", "", "to | shut/open"],
    ["en", "sofa / easy chair", "sofa | easy chair", "", "chair"],
    ["en", "play football/tennis", "play tennis | play football", "", "play"],
    ["en", "big, large; huge", "large | huge | big", "", "big, small"],
    ["en", "Hello, how are you?", "hello how are you", "", "hello"],
    ["en", "no, thank you", "no thank you", "", "no"],
    ["en", "Oh!, Wow!", "wow", "", ""],
    ["en", "colo(u)r", "color | colour", "", "u"],
    ["en", "bank (river, lake)", "bank", "", "river | lake"],
    ["en", "to look after sb/sth", "look after", "", "sth"],
    ["en", "km/h", "km/h", "", "h | km"],
    ["en", "1/2", "1/2", "", "1 | 2 | 12"],
    ["en", "1,000", "1,000", "", "1 | 000"],
    ["de", "das Haus, ¨-er", "Haus | das Haus, ¨-er", "der Haus", "er | -er"],
    ["de", "der Apfel, -Ä", "der Apfel", "", "Ä"],
    ["de", "der/die Lehrer/in", "Lehrer | die Lehrerin", "", "der | in | die"],
    ["de", "der Arzt / die Ärztin", "Arzt | die Ärztin", "die Arzt", ""],
    ["es", "amigo/a", "amigo | amiga", "", "a"],
    ["es", "rojo, -a", "rojo | roja", "", "a"],
    ["es", "el/la estudiante", "la estudiante | estudiante", "", "el"],
    ["fr", "petit(e)", "petit | petite", "", "e"],
    ["fr", "maison f.", "maison", "", "f"],
    ["fr", "chat [ʃa] (m.)", "chat", "", "m"],
    ["ja", "いい、よい", "よい", "", ""],
  ],
  "typing mistakes": [
    ["en", "beautiful", "", "beutiful | beuatiful | beautifull | beautyful", "bountiful"],
    ["en", "house", "", "hosue | hous", "horse | mouse"],
    ["en", "book", "", "", "look | boo"],
    ["en", "accommodation", "", "acomodation | acommodasion", ""],
    ["en", "uncomfortable", "", "", "comfortable"],
    ["en", "the black cat", "", "the blakc cat", "the black cap"],
    ["en", "100000", "", "", "10000"],
    ["ru", "здравствуйте", "", "здраствуйте", ""],
    ["", "Elephant", "elephant", "elephnat", ""],
    ["not a language", "Hund", "hund", "", "der Hund"],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, rows) => {
  it.each(rows)("%s: %s", (language, entry, ...lists) => {
    ["right", "almost", "wrong"].forEach((result, at) => {
      for (const typed of lists[at] ? lists[at].split(" | ") : []) {
        expect.soft(checkAnswer(typed, entry, language), typed).toBe(result);
      }
    });
  });
});

it("takes no word of a starter topic for another", () => {
  const confused = LEXICON_LANGUAGES.flatMap((language) => {
    const terms = starterSet("animals", language, "").entries.map(({ term }) => term);
    return terms.flatMap((a) => terms.filter((b) => (checkAnswer(a, b, language) === "right") !== (a === b)));
  });
  expect(confused).toEqual([]);
});

it("accepts any entry typed exactly as it stands, and never an empty answer", () => {
  const entry = fc.string({ unit: fc.constantFrom(..."ab (),/;-'.é1لَ漢ΣßI "), minLength: 1, maxLength: 200 });
  const language = fc.constantFrom("en", "de", "tr", "el", "ar", "zh", "vi", "fr");
  fc.assert(
    fc.property(
      entry.filter((it) => it.trim() !== ""),
      language,
      (text, tag) => {
        expect([checkAnswer(text, text, tag), checkAnswer(" ", text, tag)]).toEqual(["right", "wrong"]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  ["fr", "chateau", ["le château"], "ch[a]teau", "ch[â]teau"],
  ["de", "die hund", ["der Hund, -e"], "d[i]e hund", "de[r] Hund"],
  ["en", "cuoch", ["sofa", "couch"], "c[u]och", "co[u]ch"],
  ["en", "table", ["the window"], "[table]", "[the window]"],
  ["ar", "كتب", ["كِتَاب"], "كتب", "كِتَ[ا]ب"],
])("shows the difference in %s: %s", (language, typed, accepted, ...marked) => {
  const difference = differenceOf(typed, accepted, language);
  const shown = (pieces) => pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join("");
  expect([shown(difference.typed), shown(difference.expected)]).toEqual(marked);
});
