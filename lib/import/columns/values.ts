import type { Level } from "@/lib/text/level";
import { byHeaderKey, headerKey } from "./header-words";

const LEVEL_NAMES = byHeaderKey<Level>({
  simple:
    "simple,easy,basic,white,1,a1,a2,einfach,leicht,fácil,facile,простой,простое,лёгкий,beginner,beginners,beginning,starter,novice,elementary,pre a1,a0,pre intermediate,foundation,core,low,anfänger,grundstufe,débutant,élémentaire,principiante,inicial,básico,elemental,elementare,iniciante,łatwy,podstawowy,начальный,базовый,легко,سهل,مبتدئ,初级,初級,초급,hsk 1,hsk 2,hsk 3,n5,n4",
  hard: "hard,difficult,advanced,medium,green,2,3,b1,b2,c1,c2,schwer,schwierig,mittel,difícil,difficile,сложный,сложное,intermediate,upper intermediate,higher,high,expert,proficient,4,5,fortgeschritten,fortgeschrittene,mittelstufe,oberstufe,moyen,intermédiaire,avancé,medio,intermedio,avanzado,avanzato,intermediário,avançado,trudny,zaawansowany,средний,продвинутый,сложно,صعب,متوسط,متقدم,中级,高级,中級,上級,중급,고급,hsk 4,hsk 5,hsk 6,n3,n2,n1",
  phrase: "phrase,red,frase,wendung,фраза",
});

const ANSWERS = byHeaderKey({
  yes: "yes,y,true,1,x,ja,wahr,sí,verdadero,oui,vrai,да,истина,نعم",
  no: "no,n,false,0,nein,falsch,falso,non,faux,нет,ложь,لا",
});

/** A longer name goes by its first part, as "A2.1", "B1/B2" and "Beginner (A1)" do. */
export function levelOf(cell: string): Level | undefined {
  const key = headerKey(cell)
    .replace(/^(?:level|cefr|jlpt|niveau|nivel) /, "")
    .replace(/^hsk(?=\d)/, "hsk ");
  const [first = ""] = key.split(" ");
  return LEVEL_NAMES.get(key) ?? (/\p{L}/u.test(first) ? LEVEL_NAMES.get(first) : undefined);
}

export function yesOrNo(cell: string): boolean | undefined {
  const answer = ANSWERS.get(headerKey(cell));
  return answer && answer === "yes";
}
