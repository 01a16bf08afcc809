import { describe, expect, it } from "vitest";
import { swapRoles, withRole } from "@/lib/import/columns/roles";
import { likelyLanguages } from "@/lib/import/likely-languages";
import { encode } from "../../support/import-files";
import { readWords } from "./read";

const PETS = [
  ["Hund", "dog"],
  ["Katze", "cat"],
  ["Maus", "mouse"],
];
const pets = (between: string, end = "\n") => PETS.map((pair) => pair.join(between)).join(end);

describe("separators", () => {
  it.each([
    "\t",
    "\t\t",
    ";",
    "; ",
    ",",
    ", ",
    "|",
    " | ",
    " - ",
    " – ",
    "—",
    " --- ",
    " = ",
    "=",
    ": ",
    ":",
    " : ",
    " -> ",
    " → ",
    "    ",
    "::",
    " ## ",
    "@@",
    " / ",
    "-",
    ";;",
    "~",
    "<>",
  ])("splits at %j", async (separator) =>
    expect(await readWords(pets(separator))).toMatchObject({ pairs: PETS, problems: [] }),
  );

  it.each([
    [",", ";"],
    ["\t", ";"],
    [" - ", ", "],
    ["::", "##"],
    [",", "\n\n"],
    ["\t", "\r"],
  ])("reads Quizlet's %j inside cards and %j between them", async (inside, between) =>
    expect((await readWords(pets(inside, between))).pairs).toEqual(PETS),
  );

  it.each([
    ["mixed separators", "Hund - dog\nKatze = cat\nMaus– mouse"],
    ["tabs that line the translations up", "Hund\t\t\tdog\nKatze\tcat\nMaus\t\tmouse"],
    ["a column of dashes", pets("\t-\t")],
    ["trailing tabs", `${pets(" - ", "\t\n")}\t`],
    ["cards of two lines", pets("\n", "\n\n")],
    ["a column of plurals", "Hund,Hunde,dog\nKatze,Katzen,cat\nMaus,Mäuse,mouse"],
    ["a chatbot's code fence", "```text\nHund\tdog\nKatze\tcat\nMaus\tmouse\n```"],
    ["a terminal's colours", "\x1b[1;32mHund\x1b[0m\tdog\n\x1b[31mKatze\x1b[0m\tcat\nMaus\tmouse"],
    ["a chat's stars", "**Hund** - dog\n*Katze* - cat\nMaus - **mouse**"],
    ["a short Markdown rule", `| German | English |\n|:--|:-:|\n| ${pets(" | ", " |\n| ")} |`],
    ["rows of dots", "Hund ........ dog\nKatze ..... cat\nMaus……………mouse"],
    ["a CSV file saved again as one column", '"Hund,dog"\n"Katze,""cat"""\n"Maus,mouse"'],
    ["a header that names nothing", `Spalte1;Spalte2\n${pets(";")}`],
    [
      "Google Translate's two directions",
      "English,German,dog,Hund\nGerman,English,Katze,cat\nEnglish,German,mouse,Maus",
    ],
    ["bullets", "• Hund - dog\n- Katze - cat\n* Maus - mouse"],
    ["Word's numbering", "1.\tHund - dog\n2.\tKatze - cat\n3.\tMaus - mouse\n4."],
    ["bare numbers", "1 Hund: dog\n2 Katze: cat\n3 Maus: mouse"],
    ["letters", "a) Hund = dog\nb) Katze = cat\nc) Maus = mouse"],
    ["a column of numbers", "1;Hund;dog\n2;Katze;cat\n3;Maus;mouse"],
    [
      "a Markdown table",
      "| German | English |\n|---|---|\n| Hund | dog |\n| Katze | cat |\n| Maus | mouse |",
    ],
    ["empty columns and rows", ",,,\n,Hund,dog,\n,,,\n,Katze,cat,\n,Maus,mouse,"],
    ["quotes and padding", '"Hund" , "dog"\n"Katze" , "cat"\n "Maus","mouse" '],
    ["invisible characters", "Hu\u00adnd\u00a0-\u00a0dog\n\u200bKatze - cat\nMaus - mouse\u200e"],
    ["a header in capitals", `ÜBERSETZUNG;WORT\n${PETS.map(([term, back]) => `${back};${term}`).join("\n")}`],
    ["a header of several words", `German word,English meaning\n${pets(",")}`],
    ["Quizlet's header", `Term\tDefinition\n${pets("\t")}`],
    ["a wrong Anki separator", `#separator:comma\n${pets("\t")}`],
    ["an Anki column that is not there", `#guid column:1\n#tags column:7\n${pets("\t")}`],
  ])("sees through %s", async (_, text) => {
    expect(await readWords(text)).toMatchObject({ pairs: PETS, problems: [] });
  });

  it.each([
    [
      "gehen,go, walk\nsehen,see, look",
      [
        ["gehen", "go, walk"],
        ["sehen", "see, look"],
      ],
    ],
    [
      "die Uhr, -en,clock\nHund,dog",
      [
        ["die Uhr, -en", "clock"],
        ["Hund", "dog"],
      ],
    ],
    [
      "gehen - go - on foot\nsehen - see; look",
      [
        ["gehen", "go - on foot"],
        ["sehen", "see; look"],
      ],
    ],
    [
      "gehen (ging - gegangen) - go\nja - yes",
      [
        ["gehen (ging - gegangen)", "go"],
        ["ja", "yes"],
      ],
    ],
    [
      "Hund,dog; hound\nKatze,cat; kitty",
      [
        ["Hund", "dog; hound"],
        ["Katze", "cat; kitty"],
      ],
    ],
    [
      'Zoll\t"inch\nja\tyes\nfünf Zoll\t5"',
      [
        ["Zoll", '"inch'],
        ["ja", "yes"],
        ["fünf Zoll", '5"'],
      ],
    ],
    [
      "1. Mai;May Day\nja;yes\nnein;no",
      [
        ["1. Mai", "May Day"],
        ["ja", "yes"],
        ["nein", "no"],
      ],
    ],
    [
      "Wort,word\nSatz,sentence",
      [
        ["Wort", "word"],
        ["Satz", "sentence"],
      ],
    ],
    [
      "Deutsch,German\nEnglisch,English",
      [
        ["Deutsch", "German"],
        ["Englisch", "English"],
      ],
    ],
    [
      "1;eins\n2;zwei\n3;drei",
      [
        ["1", "eins"],
        ["2", "zwei"],
        ["3", "drei"],
      ],
    ],
    [
      "<jdn> sehen;to see <sb>\n-ung;-ing",
      [
        ["<jdn> sehen", "to see <sb>"],
        ["-ung", "-ing"],
      ],
    ],
    [
      "Ja, bitte\nHund\nE-Mail",
      [
        ["Ja, bitte", ""],
        ["Hund", ""],
        ["E-Mail", ""],
      ],
    ],
    [
      "Hund, Katze, Maus",
      [
        ["Hund", ""],
        ["Katze", ""],
        ["Maus", ""],
      ],
    ],
    [
      "Woche 1;week 1\nAchtung:;note:",
      [
        ["Woche 1", "week 1"],
        ["Achtung:", "note:"],
      ],
    ],
    [
      "warten...;wait...\nso...;so...",
      [
        ["warten...", "wait..."],
        ["so...", "so..."],
      ],
    ],
    [
      "die Uhr, -en\ndie Katze, -n",
      [
        ["die Uhr, -en", ""],
        ["die Katze, -n", ""],
      ],
    ],
    [
      "guten Tag добрый день\nja да",
      [
        ["guten Tag", "добрый день"],
        ["ja", "да"],
      ],
    ],
  ])("keeps the words of %j whole", async (text, pairs) =>
    expect((await readWords(text)).pairs).toEqual(pairs),
  );

  it.each([
    ["de en", "Hund - dog, Katze - cat\nMaus - mouse; Kuh - cow", "Hund=dog Katze=cat Maus=mouse Kuh=cow"],
    ["de en", "Tür - door\tKäse - cheese\nÖl - oil\tBär - bear", "Tür=door Käse=cheese Öl=oil Bär=bear"],
    [
      "de en",
      "groß - klein\tbig - small\nheiß - kalt\thot - cold",
      "groß - klein=big - small heiß - kalt=hot - cold",
    ],
    ["ru en", "дом\nhouse\nсад\ngarden\nкот\ncat", "дом=house сад=garden кот=cat"],
    ["es en", "el sol\nsun\nla luna\nmoon\nel mar\nsea", "el sol=sun la luna=moon el mar=sea"],
    ["es en", "el sol\nla luna\nel mar\nir\nver\nser", "el sol= la luna= el mar= ir= ver= ser="],
    [
      "de en",
      "1. Mai - May Day\n3. Oktober - Unity Day\n6. Januar - Epiphany",
      "1. Mai=May Day 3. Oktober=Unity Day 6. Januar=Epiphany",
    ],
    ["de en", "Lehrer*in - teacher\nKoch*in - cook*", "Lehrer*in=teacher Koch*in=cook*"],
    ["en de", "Infinitive;Simple Past;Past Participle;Deutsch\nbe;was;been;sein", "be=sein"],
    [
      "en de",
      "go,went,gone,gehen\nsee,saw,seen,sehen\nbuy,bought,bought,kaufen\ndo,did,done,tun",
      "go=gehen see=sehen buy=kaufen do=tun",
    ],
    [
      "en",
      "nest: the home of a bird\nroot: the foot of a tree\ncub: the young of a bear",
      "nest=the home of a bird root=the foot of a tree cub=the young of a bear",
    ],
    [
      "es en",
      "ir,ver,ser,dar,oír,leer,vivir,comer,beber,salir",
      "ir= ver= ser= dar= oír= leer= vivir= comer= beber= salir=",
    ],
    ["de en", "5. Hund - dog\n9. Kuh - cow\n2. Maus - mouse", "Hund=dog Kuh=cow Maus=mouse"],
    ["de en", "1. Januar - January\n2. Februar - February", "Januar=January Februar=February"],
    ["de en", "Pets,,Food,\nHund,dog,Brot,bread\nMaus,mouse,Ei,egg", "Hund=dog Brot=bread Maus=mouse Ei=egg"],
    [
      "de en",
      "ja\nyes\n\nBank\nbank\nbench\n\nalt\nold\n\nneu\nnew",
      "ja=yes Bank=bank; bench alt=old neu=new",
    ],
    ["de en", "Hund, Katze, Maus,\nKuh, Esel", "Hund= Katze= Maus= Kuh= Esel="],
    ["ru en", "дом (house)\nсад (garden)", "дом=house сад=garden"],
    ["de en", "das Haus (Häuser)\nder Hund (Hunde)", "das Haus (Häuser)= der Hund (Hunde)="],
  ])("finds the pairs (%s) of %j", async (pair, text, expected) => {
    expect((await readWords(text, pair)).pairs.map((sides) => sides.join("=")).join(" ")).toBe(expected);
  });

  it("splits where the teacher says", async () => {
    expect((await readWords("a;b,c\nd;e,f", "de en", { separator: "," })).pairs).toEqual([
      ["a;b", "c"],
      ["d;e", "f"],
    ]);
  });
});

describe("columns", () => {
  it.each([
    [
      "de en",
      "the dog;der Hund\nto go;gehen\nthe cat;die Katze",
      { term: "der Hund", translation: "the dog" },
    ],
    ["ru en", "house;дом\ngarden;сад", { term: "дом", translation: "house" }],
    ["zh en", "水,shuǐ,water\n火,huǒ,fire", { term: "水", reading: "shuǐ", translation: "water" }],
    ["ja en", "猫,ねこ,neko,cat\n犬,いぬ,inu,dog", { term: "猫", reading: "ねこ", translation: "cat" }],
    ["ja en", "食[た]べ 物[もの]\tfood", { term: "食べ物", reading: "たべもの", translation: "food" }],
    ["de en", "Bank[f]\tbench", { term: "Bank[f]", translation: "bench" }],
    ["de en", "der;Hund;dog\ndie;Katze;cat", { term: "der Hund", translation: "dog" }],
    ["de en", "Hund;n.;dog\nlaufen;v.;run", { term: "Hund", partOfSpeech: "n.", translation: "dog" }],
    [
      "de en",
      "Tiere;Hund;dog\nTiere;Katze;cat\nEssen;Brot;bread",
      { topic: "Tiere", term: "Hund", translation: "dog" },
    ],
    [
      "de en",
      "k7#Pq2x\tHund\tDer Hund bellt.\tdog\tThe dog barks.",
      { term: "Hund", example: "Der Hund bellt.", translation: "dog" },
    ],
    [
      "en",
      "Word,Definition\nkettle,it boils water",
      { term: "kettle", translation: "", definition: "it boils water" },
    ],
    [
      "de en",
      "#html:true\n{{c1::Hund::animal}}\tdog &amp; hound",
      { term: "Hund", translation: "dog & hound" },
    ],
    ["de en", "ja;yes;ok\nnein;no;todo\ngut;good;ok\nalt;old;todo", { term: "ja", translation: "yes" }],
    [
      "de en",
      "Hund   dog   Der Hund bellt.\nKuh    cow   Die Kuh frisst.",
      { term: "Hund", translation: "dog", example: "Der Hund bellt." },
    ],
  ])("finds their roles (%s) in %j", async (pair, text, word) => {
    expect((await readWords(text, pair)).words[0]).toEqual(word);
  });

  it("swaps sides, and gives a role to one column at a time", () => {
    expect(swapRoles(["ignore", "term", "translation"])).toEqual(["ignore", "translation", "term"]);
    expect(withRole(["term", "translation", "ignore"], 2, "translation")).toEqual([
      "term",
      "ignore",
      "translation",
    ]);
  });

  it.each([
    ["le lit - bed\nla porte - door\nle chat - cat", "", "fr en"],
    ["Spanish,Russian\nsol,солнце", "de", "es ru"],
    ["o cão - dog\no pão - bread", "pt-BR", "pt-BR en"],
    ["kettle\nspoon", "it", "it "],
  ])("offers languages for %j", async (text, language, offered) => {
    const { preview } = await readWords(text, `${language} en`);
    expect(
      Object.values(likelyLanguages(preview.layout, { language, translationLanguage: "en" })).join(" "),
    ).toBe(offered);
  });
});

describe("problems", () => {
  it("names every row that gives no word", async () => {
    const text = `Pets\n\nWord;Translation\nHund;dog\n;cat\nHund;dog\n${"x".repeat(201)};long\nWord;Translation\nMaus;${"y".repeat(1001)}`;
    expect(await readWords(text)).toMatchObject({
      pairs: [["Hund", "dog"]],
      problems: ["1 heading", "5 noTerm", "6 duplicate", "7 termTooLong", "8 heading", "9 fieldTooLong"],
    });
  });

  it("says what it joined or could not split", async () => {
    expect((await readWords("Bank\tbank\nbench\nja\tyes")).problems).toEqual(["2 continued"]);
    expect((await readWords("ja - yes\nnein no\ngut - good")).problems).toEqual(["2 noSeparator"]);
  });

  it("sets headings aside, even one that holds the separator", async () => {
    const text = "Unit 3 - Pets\n\nHund - dog\nKatze - cat\n\nSmall ones\nMaus - mouse";
    expect(await readWords(text)).toMatchObject({ pairs: PETS, problems: ["1 heading", "6 heading"] });
  });

  it.each([
    ["Pets – Unit 3\nName: ______\n\n1. Hund – dog\n2. Katze – cat\n3. Maus – mouse", [1, 2]],
    ["Large ones:\nHund: dog\nKatze: cat\n\nSmall ones:\nMaus: mouse", [1, 5]],
    ["Here you are:\n\n## Large\n1. Hund – dog\n2. Katze – cat\n\n## Small\n3. Maus – mouse", [1, 3, 7]],
  ])("names the headings of %j", async (text, rows) => {
    expect(await readWords(text)).toMatchObject({
      pairs: PETS,
      problems: rows.map((row) => `${row} heading`),
    });
  });

  it("takes a first line with no capital for a word that lacks its translation", async () => {
    const { pairs } = await readWords("l'avocat\nle chien - dog\nle chat - cat\nla vache - cow");
    expect(pairs.slice(0, 2)).toEqual([
      ["l'avocat", ""],
      ["le chien", "dog"],
    ]);
  });

  it("takes neither scattered remarks for topics, nor translated sentences for examples", async () => {
    const rows = ["Hund", "Katze", "Maus", "Kuh", "Pferd", "Vogel", "Fisch", "Ente"].map((term, at) => {
      const word = ["dog", "cat", "mouse", "cow", "horse", "bird", "fish", "duck"][at];
      const remark = ["formal", "", "Formal", "", "formal"][at] ?? "";
      return [term, word, `This is the ${word} that we have.`, remark].join("\t");
    });
    const { words } = await readWords(rows.join("\n"));
    expect(words[0]).toEqual({ term: "Hund", translation: "dog" });
  });

  it("takes a lone cell above whole pairs for the title", async () => {
    expect(await readWords(`Pets;\n${pets(";")}`)).toMatchObject({ pairs: PETS, problems: ["1 heading"] });
  });

  it("fills the gaps of a word from its duplicate", async () => {
    const { words } = await readWords("Term,Translation,Example\nja,yes,\nja,yes,Ja!");
    expect(words).toEqual([{ term: "ja", translation: "yes", example: "Ja!" }]);
  });
});

describe("encodings", () => {
  it.each([
    ["windows-1250", "pl de", "żółw", "Schildkröte"],
    ["windows-1251", "en ru", "hedgehog", "ёж"],
    ["windows-1252", "de ru", "Tür", "door"],
    ["windows-1253", "el en", "σπίτι", "house"],
    ["windows-1254", "tr en", "ağaç", "tree"],
    ["windows-1256", "ar fr", "مدرسة", "école"],
    ["macintosh", "fr de", "le café", "grün"],
    ["windows-1251", "en ru", "universities", "ВУЗы для меня"],
    ["x-mac-cyrillic", "en ru", "my family", "Моя семья"],
    ["shift_jis", "ja en", "ソファ", "sofa"],
    ["gbk", "zh en", "图书馆", "library"],
    ["big5", "zh-TW en", "學校", "school"],
    ["euc-kr", "ko en", "학교", "school"],
    ["utf-16le", "ru en", "дом", "house"],
    ["utf-16be", "de en", "Tür", "door"],
  ])("reads %s with no mark (%s)", async (encoding, pair, ...word) => {
    const { pairs, preview } = await readWords(encode(`${word.join("\t")}\r\n`, encoding), pair);
    expect([preview.encoding, pairs]).toEqual([encoding, [word]]);
  });

  it("takes a Windows list with few accents for neither Mac nor DOS", async () => {
    const text =
      "le bâton;stick\r\nla situation;situation\r\nle cas;case\r\nl'état;condition\r\nl'événement;event";
    const { pairs, preview } = await readWords(Buffer.from(text, "latin1"), "fr en");
    expect([preview.encoding, pairs[0]]).toEqual(["windows-1252", ["le bâton", "stick"]]);
  });

  it("reads what Excel saves for MS-DOS", async () => {
    const { pairs } = await readWords(Buffer.from("T\x81r;door\r\nK\x84se;cheese", "latin1"));
    expect(pairs.flat()).toEqual(["Tür", "door", "Käse", "cheese"]);
  });

  it("reads what a terminal saved", async () => {
    const { pairs } = await readWords(Buffer.from(pets("\x1b[0m\t\x1b[32m")));
    expect(pairs).toEqual(PETS);
  });

  it("flags UTF-8 with a broken letter, and keeps the others once UTF-8 is chosen", async () => {
    const bytes = Buffer.concat([
      Buffer.from("дом;house\nсад;garden\nко"),
      Buffer.of(0xd1),
      Buffer.from(";cat"),
    ]);
    expect((await readWords(bytes, "ru en")).problems).toContain("1 garbled");
    const { pairs, problems } = await readWords(bytes, "ru en", { encoding: "utf-8" });
    expect([pairs[0], problems]).toEqual([["дом", "house"], ["3 garbled"]]);
  });
});

it.each([";", ",", "|"])(
  "takes a table of long sentences parted by %s for a list, not an article",
  async (between) => {
    const long = "Das ist ein langer Satz. ".repeat(9);
    const rows = [1, 2, 3].map((at) => [`das Wort ${at}`, `the word ${at}`, long].join(between));
    const { words } = await readWords(rows.join("\n"));
    expect(words.map(({ translation }) => translation)).toEqual(["the word 1", "the word 2", "the word 3"]);
  },
);
