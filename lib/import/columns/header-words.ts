import type { Role } from "./roles";

/** Normalises a header, because teachers differ in letter case, accents and punctuation. */
export function headerKey(text: string): string {
  return text
    .slice(0, 80)
    .replace(/(\p{Ll})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Builds a map from each name's `headerKey` to its meaning. Each list of names is separated by commas. */
export function byHeaderKey<Meaning extends string>(
  lists: Partial<Record<Meaning, string>>,
): Map<string, Meaning> {
  const entries = Object.entries(lists) as [Meaning, string][];
  return new Map(
    entries.flatMap(([meaning, list]) => list.split(",").map((name) => [headerKey(name), meaning])),
  );
}

/** A card's `front` and `back` make a row a header, but do not say which side is being learnt. */
export type HeaderMeaning = Role | "front" | "back";

export const WORD_HEADERS = byHeaderKey<HeaderMeaning>({
  term: "term,terms,infinitive,base form,infinitiv,grundform,infinitivo,infinitif,инфинитив,word,words,phrase,phrases,expression,expressions,vocabulary,vocab,headword,lemma,target,foreign,target language,l2,kanji,hanzi,simplified,character,characters,wort,wörter,begriff,vokabel,vokabeln,ausdruck,fremdsprache,palabra,palabras,término,términos,vocabulario,expresión,mot,mots,terme,termes,vocabulaire,parola,parole,termine,vocabolo,palavra,termo,woord,słowo,słówko,slovo,ord,sana,kelime,λέξη,слово,слова,термин,фраза,выражение,термін,كلمة,الكلمة,المصطلح,المفردات,מילה,単語,語彙,言葉,漢字,单词,词语,生词,汉字,單字,단어,từ vựng",
  translation:
    "translation,translations,meaning,meanings,gloss,native,native language,l1,übersetzung,übersetzungen,bedeutung,muttersprache,traducción,traducciones,significado,traduction,traductions,sens,signification,traduzione,significato,tradução,vertaling,betekenis,tłumaczenie,znaczenie,překlad,översättning,käännös,çeviri,anlam,anlamı,μετάφραση,перевод,значение,переклад,ترجمة,الترجمة,معنى,المعنى,תרגום,意味,訳,翻訳,翻译,意思,释义,뜻,의미,번역,nghĩa",
  definition:
    "definition,definitions,description,explanation,clue,hint,erklärung,beschreibung,definición,descripción,définition,definizione,definição,definitie,definicja,определение,толкование,описание,التعريف,تعريف,定義,定义",
  reading:
    "reading,pronunciation,transcription,transliteration,romanization,romanisation,ipa,phonetic,phonetics,pinyin,romaji,kana,hiragana,furigana,jyutping,aussprache,lautschrift,lesung,pronunciación,prononciation,pronuncia,транскрипция,произношение,чтение,النطق,読み,読み方,よみ,ふりがな,拼音,발음",
  article: "article,artikel,artículo,articolo,artigo,артикль,lidwoord",
  partOfSpeech:
    "part of speech,pos,word class,word type,type,grammar,wortart,categoría gramatical,nature,classe grammaticale,часть речи,品詞,词性,품사",
  example:
    "example,examples,sentence,sentences,example sentence,sample sentence,usage,context,beispiel,beispiele,beispielsatz,satz,ejemplo,ejemplos,oración,exemple,exemples,esempio,exemplo,voorbeeld,przykład,пример,примеры,مثال,例文,例句,예문",
  alternatives:
    "alternatives,alternative,accepted,also accepted,accepted alternatives,synonym,synonyms,alternativen,synonyme,synonymes,alternativas,sinónimos,синонимы",
  related:
    "related,related words,taboo,taboo words,forbidden words,verwandte wörter,palabras relacionadas,mots associés,связанные слова",
  clues: "clues,clue sentences,hinweissätze,pistas,indices,подсказки",
  emoji: "emoji,emojis,эмодзи",
  level:
    "level,difficulty,niveau,stufe,schwierigkeit,nivel,dificultad,difficulté,livello,уровень,сложность,المستوى",
  drawable: "drawable,draw",
  showable: "showable,show,mime",
  topic:
    "topic,topics,theme,category,unit,lesson,chapter,section,week,set,deck,group,thema,kategorie,lektion,kapitel,einheit,tema,categoría,unidad,lección,thème,catégorie,unité,leçon,chapitre,argomento,temat,тема,категория,урок,раздел,الموضوع,الوحدة,课,課,主题",
  ignore:
    "status,author,added by,created by,teacher,score,learned,mastered,done,checked,tier,opposite,antonym,antonyms,gegenteil,feminine,simple past,past simple,past tense,past participle,präteritum,perfekt,partizip,partizip ii,prétérit,participe passé,pasado,participio,timestamp,email,email address,id,guid,no,nr,n,nº,num,number,nummer,número,numéro,номер,index,rank,frequency,tag,tags,note,notes,comment,comments,remarks,notizen,anmerkung,anmerkungen,bemerkung,notas,remarques,примечание,заметки,audio,sound,image,picture,bild,date,datum,page,seite,source,extra,add reverse,plural,gender,genus,traditional,cefr,番号,序号,رقم",
  front:
    "front,question,text,side 1,side a,vorderseite,frage,anverso,pregunta,recto,frente,лицевая сторона,вопрос,表面,正面",
  back: "back,back extra,answer,side 2,side b,rückseite,antwort,reverso,respuesta,verso,réponse,оборотная сторона,ответ,裏面,背面",
});
