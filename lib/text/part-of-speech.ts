export const PARTS_OF_SPEECH = ["noun", "verb", "adjective", "adverb", "number", "phrase", "other"] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** A gender marks a noun, so it is listed among the noun's labels. The lists are model-written. */
const LABELS: Record<PartOfSpeech, string> = {
  noun: "n,nn,noun,nouns,nm,nf,nmf,nmpl,nfpl,npl,m,f,nt,mf,mpl,fpl,ntpl,pl,masc,fem,neut,masculine,feminine,neuter,s,sm,sf,subst,sust,sost,nom,noms,nomen,substantiv,substantive,hauptwort,substantif,masculin,féminin,sustantivo,sustantivos,nombre,masculino,femenino,feminino,sostantivo,nome,maschile,femminile,substantivo,rzecz,rzeczownik,ż,isim,ad,сущ,существительное,іменник,ім,м,ж,ср,اسم,名,名词,名詞,명,명사,danh từ",
  verb: "v,vb,vt,vi,vr,vtr,vintr,vpr,verb,verbs,phr v,phrasal verb,modal verb,verbe,verbes,verben,verbo,verbos,werkwoord,czas,czasownik,fiil,гл,глаг,глагол,дієслово,св,нсв,сов,несов,pf,impf,ipf,dk,ndk,فعل,动,动词,動,動詞,自動詞,他動詞,동,동사,động từ",
  adjective:
    "a,adj,adjective,adjectives,adjektiv,adjektive,adjectif,adjectifs,adjetivo,adjetivos,agg,aggettivo,przym,przymiotnik,sıfat,прил,прилагательное,прикметник,صفة,صفت,形,形容词,形容詞,形容動詞,い形容詞,な形容詞,형,형용사,tính từ",
  adverb:
    "adv,adverb,adverbs,adverbe,adverbio,avv,avverbio,przysł,przysłówek,zarf,нар,нареч,наречие,прислівник,ظرف,قید,副,副词,副詞,부,부사,trạng từ",
  number:
    "num,number,numeral,zahl,zahlwort,numerale,número,liczebnik,sayı,числ,числительное,числівник,عدد,数,数词,数詞,수사,số từ",
  phrase:
    "phr,phrase,phrases,exp,expr,expression,idiom,mwp,loc,locution,wendung,redewendung,ausdruck,frase,expresión,locución,espressione,expressão,zwrot,deyim,фраза,выражение,вираз,عبارة,عبارت,短语,成语,表現,표현,cụm từ",
  other:
    "prep,preposition,pron,pronoun,conj,conjunction,int,intj,interj,interjection,exclam,exclamation,det,determiner,art,article,part,particle,aux,mw,measure word,präp,präposition,pronomen,konj,konjunktion,artikel,partikel,pronom,conjonction,preposición,pronombre,conjunción,artículo,preposizione,pronome,congiunzione,preposição,conjunção,przyimek,zaimek,spójnik,предл,предлог,мест,местоимение,союз,частица,межд,حرف,ضمير,代,代词,介,介词,连,连词,量,量词,助,助词,叹,叹词,代名詞,助詞,接続詞,感動詞,대명사,조사,감탄사",
};

function keyOf(label: string): string {
  return label
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{L}+/gu, " ")
    .trim();
}

const BY_LABEL = new Map(
  PARTS_OF_SPEECH.flatMap((part) => LABELS[part].split(",").map((label) => [keyOf(label), part] as const)),
);

/** Reads a label such as "n.", "(nf)", "Substantiv" or "irregular verb". Of several, the first counts. */
export function partOfSpeechOf(label: string): PartOfSpeech | undefined {
  const key = keyOf(label.slice(0, 80));
  const words = key.split(" ");
  // In a longer label a single letter counts only at the start: "n. f." is a noun, but "u-verb" is a verb.
  const telling = words.filter(
    (word, at) => word.length > 1 || (at === 0 && !/^\P{L}*\p{L}[ -]\p{L}{3}/u.test(label)),
  );
  return [key, ...telling].map((it) => BY_LABEL.get(it)).find(Boolean);
}
