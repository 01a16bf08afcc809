import { describe, expect, it } from "vitest";
import { readNames, readWords } from "./read";
import cases from "./textbook-cases.json";

it.each(cases)("$name", async ({ text, words, students, language, translationLanguage }) => {
  if (students) expect((await readNames(text)).names).toEqual(students);
  else expect((await readWords(text, `${language} ${translationLanguage}`)).pairs).toEqual(words);
});

/** Model-written. Each row: the two languages, the list, and its words as "term=translation", parted by " | ". */
const LISTS: Record<string, [string, string, string][]> = {
  "pronunciations and labels": [
    ["en de", "bridge /brɪdʒ/ Brücke\npen /pen/ Stift", "bridge=Brücke | pen=Stift"],
    [
      "en de",
      "pen [pen]\tStift\ndesk [desk]\tPult\nchair [tʃeə]\tStuhl",
      "pen=Stift | desk=Pult | chair=Stuhl",
    ],
    [
      "en de",
      "bridge [brɪdʒ] Brücke\nisland [ˈaɪlənd] Insel\nknee [niː] Knie",
      "bridge=Brücke | island=Insel | knee=Knie",
    ],
    ["en ru", "bridge [brɪdʒ] - мост\nthin [θɪn] - тонкий", "bridge=мост | thin=тонкий"],
    ["en ru", "bridge [brɪdʒ] мост\nice cream [ˌaɪs ˈkriːm] мороженое", "bridge=мост | ice cream=мороженое"],
    ["en ru", "bridge - [brɪdʒ] - мост\nknee - [niː] - колено", "bridge=мост | knee=колено"],
    ["en de", "bridge\t[brɪdʒ] Brücke\nknee\t[niː] Knie", "bridge=Brücke | knee=Knie"],
    [
      "en zh",
      "borrow /ˈbɒrəʊ/ v. 借\ncastle /ˈkɑːsl/ n. 城堡\nlook after 照顾",
      "borrow=借 | castle=城堡 | look after=照顾",
    ],
    ["en de", "run; v\tlaufen\ncastle; n\tdie Burg", "run=laufen | castle=die Burg"],
    ["en zh", "borrow v.借\ncastle n.城堡\nnarrow adj.狭窄的", "borrow=借 | castle=城堡 | narrow=狭窄的"],
    ["en zh", "apple苹果\npear梨\nbook书", "apple=苹果 | pear=梨 | book=书"],
    ["en zh", "borrow\tvt. 借\nwork\tn. & v. 工作", "borrow=借 | work=工作"],
    [
      "en zh",
      "borrow v. 借，借用\ncastle n. 城堡，堡垒\nnarrow adj. 窄的，狭窄的",
      "borrow=借，借用 | castle=城堡，堡垒 | narrow=窄的，狭窄的",
    ],
    [
      "en es",
      "borrow (v) - pedir prestado\ncastle (n) - castillo\nnarrow (adj) - estrecho",
      "borrow=pedir prestado | castle=castillo | narrow=estrecho",
    ],
    [
      "en es",
      "borrow v. pedir prestado\ncastle n. castillo\nnarrow adj. estrecho",
      "borrow=pedir prestado | castle=castillo | narrow=estrecho",
    ],
    ["en vi", "borrow (v): mượn\ncastle (n): lâu đài", "borrow=mượn | castle=lâu đài"],
    [
      "en en",
      "about prep., adv. A1\nanswer n., v. A1\nborrow v. A2\nbank (money) n. A1",
      "about= | answer= | borrow= | bank (money)=",
    ],
    ["en de", "able (adj)\naccident (n)\nact (n & v)\nget up (phr v)", "able= | accident= | act= | get up="],
    [
      "fr en",
      "maison nf\thouse\nmanger v\tto eat\ngrand adj\tbig",
      "maison=house | manger=to eat | grand=big",
    ],
    ["en de", "bridge (p. 12)\tBrücke\nknee (Unit 3)\tKnie", "bridge=Brücke | knee=Knie"],
  ],
  "articles last": [
    [
      "de en",
      "Hund, der\tdog\nHaus, das, ¨-er\thouse\nschnell\tfast",
      "der Hund=dog | das Haus, ¨-er=house | schnell=fast",
    ],
    ["de en", "Hund der;dog\nKatze die;cat", "der Hund=dog | die Katze=cat"],
    ["de en", "Hund, der - dog\nKatze, die - cat", "der Hund=dog | die Katze=cat"],
    [
      "fr en",
      "gare (la)\tstation\nhôtel (l')\thotel\ndevoirs (les) (m)\thomework",
      "la gare=station | l'hôtel=hotel | les devoirs (m)=homework",
    ],
    [
      "es en",
      "casa, la\thouse\nagua el (f)\twater\ntodos los\tevery",
      "la casa=house | el agua (f)=water | todos los=every",
    ],
    ["it en", "zaino, lo\tbag\namico (l’)\tfriend", "lo zaino=bag | l’amico=friend"],
    ["fr en", "laver se\tto wash\nappeler s'\tto be called", "se laver=to wash | s'appeler=to be called"],
    [
      "fr en",
      "boulanger le baker\ngare la station\nchien le dog",
      "le boulanger=baker | la gare=station | le chien=dog",
    ],
  ],
  "notation that looks like a separator": [
    ["de en", "auf|stehen - to get up\nan|rufen - to phone", "auf|stehen=to get up | an|rufen=to phone"],
    [
      "de en",
      "das Haus <-es, Häuser> - house\nder Hund <-es, -e> - dog",
      "das Haus <-es, Häuser>=house | der Hund <-es, -e>=dog",
    ],
    ["fr en", "heureux/-euse\nsportif/-ive\nactif/-ive", "heureux/-euse= | sportif/-ive= | actif/-ive="],
    ["de en", "Lehrer:in\nSchüler:in\nBäcker:in", "Lehrer:in= | Schüler:in= | Bäcker:in="],
    [
      "de en",
      "gehen (ging, gegangen)\nsehen (sah, gesehen)",
      "gehen (ging, gegangen)= | sehen (sah, gesehen)=",
    ],
  ],
  "readings of characters": [
    ["zh en", "lǎoshī 老师 teacher\nshū 书 book", "老师=teacher | 书=book"],
    [
      "zh en",
      "你好 nǐ hǎo hello\n谢谢 xièxie thank you\n哪儿 nǎr where\n吗 ma question word",
      "你好=hello | 谢谢=thank you | 哪儿=where | 吗=question word",
    ],
    ["zh en", "老师 lao3shi1 teacher\n爱 ai4 to love", "老师=teacher | 爱=to love"],
    ["zh en", "老师 (lǎoshī) - teacher\n学生（xuésheng） - student", "老师=teacher | 学生=student"],
    ["zh en", "老师 - lǎoshī - teacher\n学生 - xuésheng - student", "老师=teacher | 学生=student"],
    [
      "zh en",
      "1 爱 ài v. to love, to like\n2 八 bā num. eight\n3 爸爸 bàba n. dad, father",
      "爱=to love, to like | 八=eight | 爸爸=dad, father",
    ],
    ["zh en", "老师\tteacher (lǎoshī)\n书\tbook (shū)", "老师=teacher | 书=book"],
    ["zh en", "老师 lǎoshī\n学生 xuésheng", "老师= | 学生="],
    ["zh en", "男人 man\n我们 we\n长 long time", "男人=man | 我们=we | 长=long time"],
    ["ja en", "猫 ねこ cat\n食べる たべる to eat\nパン bread", "猫=cat | 食べる=to eat | パン=bread"],
    ["ja en", "だいがく 大学 college\nせんせい 先生 teacher", "大学=college | 先生=teacher"],
    ["ja en", "学生（がくせい）\tstudent\n勉強（する）\tstudy", "学生=student | 勉強（する）=study"],
    ["ja en", "ねこ neko cat\nいぬ inu dog\nみず mizu cold water", "ねこ=cat | いぬ=dog | みず=cold water"],
    ["ko en", "학교 hakgyo school\n친구 chingu friend\n물 mul water", "학교=school | 친구=friend | 물=water"],
    ["ko en", "공부(를) 하다 to study\n학교 school", "공부(를) 하다=to study | 학교=school"],
  ],
  "tables of verbs": [
    [
      "la en",
      "amō\tamāre\tamāvī\tamātum\tlove\nhabeō\thabēre\thabuī\thabitum\thave",
      "amō=love | habeō=have",
    ],
    [
      "en de",
      "go went gone gehen\nbuy bought bought kaufen\nput put put legen, stellen",
      "go=gehen | buy=kaufen | put=legen, stellen",
    ],
    ["en fr", "go - went - gone - aller\nbe - was/were - been - être", "go=aller | be=être"],
    ["en de", "go\twent\tgone\nsee\tsaw\tseen", "go= | see="],
    [
      "en de",
      "gehen;go;went;gone\nessen;eat;ate;eaten\nkaufen;buy;bought;bought",
      "go=gehen | eat=essen | buy=kaufen",
    ],
    ["en es", "go\twent\tir\neat\tate\tcomer\nsee\tsaw\tver", "go=ir | eat=comer | see=ver"],
    [
      "de en",
      "fahren\tfährt\tfuhr\tist gefahren\tto drive\nessen\tisst\taß\that gegessen\tto eat",
      "fahren=to drive | essen=to eat",
    ],
    ["de en", "gehen ging ist gegangen to go\nsehen sah hat gesehen to see", "gehen=to go | sehen=to see"],
    [
      "en de",
      "go, went, gone - gehen\nsee, saw, seen - sehen",
      "go, went, gone=gehen | see, saw, seen=sehen",
    ],
    [
      "en de",
      "good\tbetter\tbest\tgut\nbad\tworse\tworst\tschlecht\nbig\tbigger\tbiggest\tgroß",
      "good=gut | bad=schlecht | big=groß",
    ],
  ],
  "single spaces": [
    [
      "fr en",
      "le lit bed\nle tapis rug\nle placard closet\nl'évier sink",
      "le lit=bed | le tapis=rug | le placard=closet | l'évier=sink",
    ],
    ["es en", "el/la profesor(a) teacher\nalto/a tall", "el/la profesor(a)=teacher | alto/a=tall"],
    [
      "fr en",
      "le chien the dog\nla maison the house\n\nLes couleurs\nrouge red\nbleu blue",
      "le chien=the dog | la maison=the house | rouge=red | bleu=blue",
    ],
    [
      "es en",
      "el perro dog\nla casa house\ntener hambre to be hungry\nel cuarto de baño bathroom",
      "el perro=dog | la casa=house | tener hambre=to be hungry | el cuarto de baño=bathroom",
    ],
    [
      "fr en",
      "la pomme de terre potato\nle petit déjeuner breakfast\nle salon living room\ngrand(e) big, tall",
      "la pomme de terre=potato | le petit déjeuner=breakfast | le salon=living room | grand(e)=big, tall",
    ],
    [
      "fr en",
      "chien dog\nchat cat\nmaison house\nrouge red",
      "chien=dog | chat=cat | maison=house | rouge=red",
    ],
    [
      "fr en",
      "j'ai faim I am hungry\nje m'appelle my name is\nÇa va ? How are you?",
      "j'ai faim=I am hungry | je m'appelle=my name is | Ça va ?=How are you?",
    ],
    [
      "fr en",
      "l'eau (f) water\nheureux/-euse happy\nle livre book",
      "l'eau (f)=water | heureux/-euse=happy | le livre=book",
    ],
    [
      "fr en",
      "la maison house, home\ngrand big, tall\nle chemin path, way",
      "la maison=house, home | grand=big, tall | le chemin=path, way",
    ],
    [
      "fr en",
      "Les animaux\nFrench English\nle chien the dog\nle chat the cat\nla souris the mouse",
      "le chien=the dog | le chat=the cat | la souris=the mouse",
    ],
    [
      "fr en",
      "the dog le chien\nthe house la maison\nto eat manger",
      "le chien=the dog | la maison=the house | manger=to eat",
    ],
    [
      "de en",
      "der Hund, -e dog\ndas Buch, -ü, er book\nder Apfel, Äpfel apple\nwarten auf + Akk. to wait for",
      "der Hund, -e=dog | das Buch, -ü, er=book | der Apfel, Äpfel=apple | warten auf + Akk.=to wait for",
    ],
    [
      "de en",
      "Unit 2 At home\ndas Wohnzimmer living room\nRad fahren to cycle\nder Montag Monday",
      "das Wohnzimmer=living room | Rad fahren=to cycle | der Montag=Monday",
    ],
    [
      "en de",
      "dog der Hund\nliving room das Wohnzimmer\n(to) swim schwimmen",
      "dog=der Hund | living room=das Wohnzimmer | (to) swim=schwimmen",
    ],
    [
      "it en",
      "il cane dog\nla camera da letto bedroom\nmangiare to eat",
      "il cane=dog | la camera da letto=bedroom | mangiare=to eat",
    ],
    ["pt en", "o cão dog\na casa a house\no pão bread", "o cão=dog | a casa=a house | o pão=bread"],
    ["pl en", "pies dog\nksiążka book\nuczyć się to learn", "pies=dog | książka=book | uczyć się=to learn"],
    [
      "fr de",
      "le chien der Hund\nla maison das Haus\nmanger essen",
      "le chien=der Hund | la maison=das Haus | manger=essen",
    ],
    [
      "es fr",
      "el perro le chien\nla casa la maison\nel libro le livre",
      "el perro=le chien | la casa=la maison | el libro=le livre",
    ],
    ["ru en", "дом (м.) house\nидти пешком to walk", "дом (м.)=house | идти пешком=to walk"],
    ["ar en", "كتاب book\nغرفة النوم bedroom", "كتاب=book | غرفة النوم=bedroom"],
  ],
  "columns that became lines": [
    ["de en", "Hund\nKatze\nMaus\n\ndog\ncat\nmouse", "Hund=dog | Katze=cat | Maus=mouse"],
    ["de en", "Hund\ndog\nKatze\ncat\nMaus\nmouse", "Hund=dog | Katze=cat | Maus=mouse"],
    [
      "fr en",
      "chien\nmaison\noiseau\nrouge\ndog\nhouse\nbird\nred",
      "chien=dog | maison=house | oiseau=bird | rouge=red",
    ],
    [
      "de en",
      "German\nder Hund\ndie Katze\ndie Maus\n\nEnglish\ndog\ncat\nmouse",
      "der Hund=dog | die Katze=cat | die Maus=mouse",
    ],
    [
      "ru en",
      "Unit 1\n\nдом\nсад\nкот\n\nhouse\ngarden\ncat\n\nмир\nчай\nлес\n\npeace\ntea\nforest",
      "дом=house | сад=garden | кот=cat | мир=peace | чай=tea | лес=forest",
    ],
    [
      "es en",
      "1. comer\n2. beber\n3. la leche\n\n1. to eat\n2. to drink\n3. milk",
      "comer=to eat | beber=to drink | la leche=milk",
    ],
    [
      "fr en",
      "manger\nto eat\nheureux\nhappy\nla maison\nhouse, home",
      "manger=to eat | heureux=happy | la maison=house, home",
    ],
    ["fr en", "le chien\n\nthe dog\n\nla maison\n\nthe house", "le chien=the dog | la maison=the house"],
    [
      "fr en",
      "le lycée - secondary school,\nsixth form\nla gare - station (for\ntrains)\nle lit - bed",
      "le lycée=secondary school, sixth form | la gare=station (for trains) | le lit=bed",
    ],
  ],
  "words with no translations": [
    [
      "en en",
      "Bridge   Window   Garden\nBlanket   Kitchen   Feather",
      "Bridge= | Window= | Garden= | Blanket= | Kitchen= | Feather=",
    ],
    [
      "en en",
      "1. bridge 2. window 3. garden\n4. blanket 5. kitchen 6. feather",
      "bridge= | window= | garden= | blanket= | kitchen= | feather=",
    ],
    ["en de", "apple pear plum cherry lemon", "apple= | pear= | plum= | cherry= | lemon="],
    [
      "en en",
      "cat, dog, guinea pig, fish\nred, blue, green, pink",
      "cat= | dog= | guinea pig= | fish= | red= | blue= | green= | pink=",
    ],
    ["de en", "der Hund die Katze das Pferd", "der Hund= | die Katze= | das Pferd="],
    ["zh en", "老师 学生 朋友\n医院 学校 商店", "老师= | 学生= | 朋友= | 医院= | 学校= | 商店="],
  ],
  "running text": [
    [
      "en en",
      "Residents say the traffic is unbearable, and shop owners fear they will lose customers. The council disagrees.",
      "",
    ],
    [
      "fr en",
      "La ville a décidé de construire un nouveau pont sur\nla rivière, car la circulation est devenue difficile. Les\nhabitants sont contents, mais les commerçants ont peur\nde perdre leurs clients.",
      "",
    ],
    [
      "en de",
      "A new bridge\n\nThe town will build a bridge next year, and the work will take six months. Many people are glad, but some shop owners are worried.\n\nThe mayor said: we have waited long enough for it, and now that we have the money, we are going to start as soon as we can.",
      "",
    ],
    [
      "zh en",
      "我家有四口人，爸爸、妈妈、哥哥和我。我们住在北京，爸爸是医生，妈妈是老师。周末我们常常去公园散步。",
      "",
    ],
  ],
  "lists that only look like these": [
    [
      "fr en",
      "le chien noir\nla maison blanche\nune pomme rouge",
      "le chien noir= | la maison blanche= | une pomme rouge=",
    ],
    [
      "fr en",
      "faire du sport\njouer au football\nfaire du shopping",
      "faire du sport= | jouer au football= | faire du shopping=",
    ],
    [
      "es en",
      "el perro negro\nla casa grande\n\nel coche azul\nla mesa roja",
      "el perro negro= | la casa grande= | el coche azul= | la mesa roja=",
    ],
    [
      "de en",
      "das Zimmer aufräumen\nFußball spielen\nins Kino gehen",
      "das Zimmer aufräumen= | Fußball spielen= | ins Kino gehen=",
    ],
    [
      "en de",
      "living room\nWashing Machine\nfrying pan\nice cream",
      "living room= | Washing Machine= | frying pan= | ice cream=",
    ],
    [
      "en en",
      "go to the cinema\nplay with my friends\ntake a long walk",
      "go to the cinema= | play with my friends= | take a long walk=",
    ],
    [
      "en de",
      "I get up at seven every day.\nMy brother plays football after school.\nWe often visit our grandparents at the weekend.",
      "I get up at seven every day.= | My brother plays football after school.= | We often visit our grandparents at the weekend.=",
    ],
    [
      "de en",
      "der Hund, big dog\ndie Katze, small cat\ngehen, to go, to walk",
      "der Hund=big dog | die Katze=small cat | gehen=to go, to walk",
    ],
    [
      "de en",
      "Haus (n)\thouse\nHund (m)\tdog\nBuch (n)\tbook",
      "Haus (n)=house | Hund (m)=dog | Buch (n)=book",
    ],
    ["de en", "Nomen;noun\nVerb;verb\nAdjektiv;adjective", "Nomen=noun | Verb=verb | Adjektiv=adjective"],
    [
      "de en",
      "Bank;bench\nBank;bank\nSchloss;castle\nSchloss;lock",
      "Bank=bench | Bank=bank | Schloss=castle | Schloss=lock",
    ],
    ["de en", "ab|from\nan|on\nauf|upon", "ab=from | an=on | auf=upon"],
    ["de en", "neue Wörter;new words\nja;yes\nnein;no", "neue Wörter=new words | ja=yes | nein=no"],
  ],
  "columns that are neither side": [
    ["de en", "Hund\tder\tHunde\tdog\nHaus\tdas\tHäuser\thouse", "der Hund=dog | das Haus=house"],
    ["de en", "der Hund, die Hunde\ndas Haus, die Häuser", "der Hund= | das Haus="],
    [
      "fr en",
      "beau\tbelle\tbeautiful\nheureux\theureuse\thappy\nvieux\tvieille\told",
      "beau=beautiful | heureux=happy | vieux=old",
    ],
    [
      "fr en",
      "chien\tm\tdog\nmaison\tf\thouse\nmanger\tv\tto eat",
      "chien=dog | maison=house | manger=to eat",
    ],
    [
      "fr en",
      "n (m)\tchien\tdog\tF/H\nv\tmanger\tto eat\tF/H\nadj\tgrand\ttall\tH",
      "chien=dog | manger=to eat | grand=tall",
    ],
    ["fr ro", "maison;casă;o\nchien;câine;un\ntable;masă;o", "maison=casă | chien=câine | table=masă"],
    ["en de", "dog;der;Hund\ncat;die;Katze\nhouse;das;Haus", "dog=Hund | cat=Katze | house=Haus"],
    ["de en", "der;Hund\ndie;Katze\ndas;Haus", "der Hund= | die Katze= | das Haus="],
    ["de en", "Hund;m\nKatze;f\nHaus;n", "Hund= | Katze= | Haus="],
    ["en de", "borrow,verb\ncastle,noun\nbridge,noun", "borrow= | castle= | bridge="],
    ["en de", "bridge\t/brɪdʒ/\nknee\t/niː/", "bridge= | knee="],
    ["de en", "Hund;Der Hund bellt.\nKatze;Die Katze schläft.", "Hund= | Katze="],
    [
      "de en",
      "Tiere;der Hund\nTiere;die Katze\nEssen;das Brot\nEssen;der Käse",
      "der Hund= | die Katze= | das Brot= | der Käse=",
    ],
    [
      "de en",
      "Word,Level,Entered by\nHund,A1,Ms Weber\nKatze,A1,Ms Weber\nMaus,A2,Mr Roy",
      "Hund= | Katze= | Maus=",
    ],
    ["de en", "Word,Box,Bedeutung auf EN\nHund,1,dog\nKatze,2,cat", "Hund=dog | Katze=cat"],
    ["ja en", "Topic,Kana,English\nPets,ねこ,cat\nPets,いぬ,dog", "ねこ=cat | いぬ=dog"],
    [
      "de en",
      "Topic,Translation,Example,Synonyms\nPets,dog,Er bellt.,Köter\nFood,bread,Es ist frisch.,Laib",
      "",
    ],
    ["de en", "Sentence,Translation\nEr bellt.,He barks.", "Er bellt.=He barks."],
    ["de en", "Topic,Translation\nPets,dog\nPets,cat\nFood,bread", ""],
  ],
  "title rows": [
    ["fr en", "French – Year 7\nle chien – dog\nle chat – cat", "le chien=dog | le chat=cat"],
    [
      "en de",
      "Spelling words for Friday\nMs Weber, Class 4\nbridge\ncastle\nisland",
      "bridge= | castle= | island=",
    ],
    ["es en", "Spanish vocabulary: food\nel pan: bread\nla leche: milk", "el pan=bread | la leche=milk"],
  ],
};

describe.each(Object.entries(LISTS))("%s", (_, lists) => {
  it.each(lists)("%s: %j", async (pair, text, expected) => {
    expect((await readWords(text, pair)).pairs.map((sides) => sides.join("=")).join(" | ")).toBe(expected);
  });
});

it.each([
  "ID;NOM_ELEVE;PRENOM_ELEVE\n1;Berg;Ana\n2;Dogan;Cem",
  "STUDENT_ID,STUDENT_LAST_NAME,STUDENT_FIRST_NAME\n1,Berg,Ana\n2,Dogan,Cem",
  "Surname of the pupil,First name of the pupil,First name of parent\nBerg,Ana,Eva\nDogan,Cem,Ali",
])("finds the names under a database's headers in %j", async (text) => {
  expect((await readNames(text)).names).toEqual(["Ana Berg", "Cem Dogan"]);
});
