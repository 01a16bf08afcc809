// The words that hold a sentence together. They show a text's language, and are never suggested. The lists are model-written.
import { LEXICON_LANGUAGES, type LexiconLanguage } from "../languages";

/** `beforeNoun` and `beforeVerb` hint at what the next word is. */
type Lists = Partial<Record<"beforeNoun" | "beforeVerb" | "reflexive", string>> & { other: string };

const LISTS: Record<LexiconLanguage, Lists> = {
  en: {
    beforeNoun: "the a an my your his her its our their this these those some any every each no another",
    beforeVerb:
      "i you he she we they who to will would can could should must may might shall don't doesn't didn't can't won't",
    other:
      "it me him us them that and or but so if as of in on at by for from with about into onto over under after before than then there here not is am are was were be been being have has had do does did what which when where why how whose whom while because although though however therefore whether unless until since through during without within against between among towards upon also very too just only all both either neither such other more most much many up down out off itself himself herself themselves myself yourself ourselves cannot it's i'm mr mrs ms",
  },
  fr: {
    beforeNoun:
      "le la les l' un une des du au aux mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet cette ces chaque",
    beforeVerb:
      "je j' tu il elle on nous vous ils elles ne n' qui ai as a avons avez ont suis es est sommes êtes sont",
    reflexive: "me m' te t' se s'",
    other:
      "de d' à et ou mais donc or ni car que qu' quoi dont où en y dans sur sous par pour avec sans chez vers entre depuis pendant avant après c' ça cela ceci celui celle ceux celles lui eux moi toi pas plus très si aussi comme quand parce puis alors tout toute tous toutes même autre autres était étaient été être avait avaient avoir sera serait soit aurait lorsque lorsqu' puisque jusqu' quel quelle quels quelles lequel laquelle quelques plusieurs selon parmi malgré cependant tandis afin",
  },
  es: {
    beforeNoun:
      "el la los las un una unos unas del al mi mis tu tus su sus nuestro nuestra nuestros nuestras este esta estos estas ese esa esos esas cada",
    beforeVerb:
      "yo tú él ella nosotros nosotras vosotros ellos ellas usted ustedes no que lo le les he has ha hemos han",
    reflexive: "me te se nos os",
    other:
      "de a y e o u ni pero sino en con sin por para sobre entre hasta desde hacia según durante como cuando donde porque aunque mientras si sí ya muy más menos también todo toda todos todas otro otra otros otras esto eso aquel aquella qué quien cual cuyo es son soy eres somos era eran fue fueron ser sido está están estoy estaba estaban estar hay había habían mismo misma algunos algunas",
  },
  de: {
    beforeNoun:
      "der die das den dem des ein eine einen einem einer eines kein keine keinen mein meine meinen meinem meiner dein deine seine seinen seinem seiner ihre ihren ihrem ihrer unser unsere dieser diese dieses diesen diesem jeder jede jeden im am zum zur vom beim ins",
    beforeVerb: "ich du er sie es wir ihr man zu",
    reflexive: "sich mich dich uns euch",
    other:
      "und oder aber denn dass weil wenn ob als wie in an auf aus bei mit nach von vor für über unter um durch ohne gegen zwischen bis seit nicht auch noch nur so sehr schon doch dann da ist sind bin bist war waren sein hat habe hast haben hatte hatten wird werden wurde wurden worden würde kann konnte muss musste soll will mir dir ihm ihn ihnen was wer wo alle welche obwohl während jedoch herr herrn",
  },
  it: {
    beforeNoun:
      "il lo la i gli le l' un uno una un' del dello della dei degli delle dell' al allo alla ai alle all' nel nella nei nelle nell' sul sulla dal dalla mio mia suo sua questo questa questi queste ogni",
    beforeVerb: "io tu lui lei noi voi loro non che ho hai ha abbiamo hanno",
    reflexive: "mi ti si ci vi",
    other:
      "di a da in con su per tra fra e ed o ma se come quando dove perché anche più molto è sono sei siamo era erano essere stato c' ne tutto tutti tutte quello quella quale quali mentre senza",
  },
  pt: {
    beforeNoun:
      "o a os as um uma uns umas do da dos das no na nos nas ao à pelo pela meu minha seu sua seus suas nosso nossa este esta esse essa cada",
    beforeVerb: "eu tu ele ela nós eles elas você vocês não que",
    reflexive: "me te se",
    other:
      "de em com sem por para sobre entre até desde e ou mas como quando onde porque também muito mais é são sou era eram foi foram ser está estão estava há isso isto todo toda todos todas outro outra aquele aquela embora enquanto",
  },
  ru: {
    beforeNoun:
      "в во на с со к у о об по за из от до для без под над при через мой моя мои наш наша этот эта эти",
    beforeVerb: "я ты он она оно мы вы они не",
    other:
      "и а но или что чтобы как когда где если потому это то так же ли бы уже ещё еще очень тоже только был была было были будет есть его её ее их ему ей им меня мне тебя нас нам вас себя свой своих все всё который которая которые которых этого также",
  },
  uk: {
    beforeNoun: "в у на з із зі до від для без під над про через мій моя мої наш наша цей ця ці",
    beforeVerb: "я ти він вона воно ми ви вони не",
    other:
      "і й та а але або чи що щоб як коли де якщо тому бо це так вже ще дуже також тільки був була було були буде є його її їх мене мені нас свій всі усі який яка які",
  },
  pl: {
    beforeNoun: "w we na z ze do od dla bez pod nad przy przez o po za mój moja moje ten ta te",
    beforeVerb: "ja ty on ona ono my wy oni one nie",
    reflexive: "się",
    other:
      "i a ale lub albo czy że żeby jak kiedy gdzie jeśli bo ponieważ to tak już jeszcze bardzo też także tylko jest są jestem był była było były będzie jego jej ich mnie mi go który która które których tego tym",
  },
  tr: {
    other:
      "bir bu şu o ve veya ama fakat ile için gibi kadar çünkü de da ki mi mı mu mü ne ben sen biz siz onlar benim onun bana ona her çok daha en değil var yok olarak olan sonra önce ise",
  },
  ar: {
    other:
      "في من إلى على عن مع و أو ثم لكن أن إن لا لم لن ما هل هذا هذه ذلك تلك الذي التي الذين هو هي هم أنا نحن أنت كان كانت قد كل بعد قبل عند بين",
  },
  fa: {
    other:
      "و در به از که را با برای این آن یک من تو او ما شما آنها است هست بود شد هم اما یا تا هر خود بر چه اگر خیلی",
  },
  zh: {
    other:
      "的 了 是 在 和 我 你 他 她 它 们 我们 你们 他们 这 那 也 都 很 不 吗 呢 吧 就 还 把 被 个 一个 着 过 得 地 有 与 但是 因为 所以",
  },
  ja: {
    other:
      "の は が を に へ と で も や から まで より か ね よ な だ です ます ま した し た て ない いる い ある する この その あの これ それ 私 そして でも",
  },
  ko: {
    other:
      "저는 나는 그는 우리 우리는 제 내 이 그 저 그리고 하지만 그래서 그런데 또 수 것 것은 것이 더 안 못 있다 있어요 있습니다 있는 한 등",
  },
  vi: {
    other:
      "và của là có không các những một này đó tôi bạn chúng họ ở trong với cho để được bị đã đang sẽ rất cũng thì mà nhưng vì khi từ",
  },
};

export type Role = keyof Lists;

const ROLES = new Map(
  LEXICON_LANGUAGES.map((language) => {
    const lists = Object.entries(LISTS[language]) as [Role, string][];
    return [
      language,
      new Map(lists.flatMap(([role, words]) => words.split(" ").map((word) => [word, role]))),
    ];
  }),
);

/** Undefined unless the word, in small letters, is a function word. */
export function roleOf(key: string, language: LexiconLanguage): Role | undefined {
  return ROLES.get(language)?.get(key);
}
