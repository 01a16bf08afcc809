import type { Level } from "@/lib/text/level";
import { byHeaderKey, headerKey } from "./header-words";

const LEVEL_NAMES = byHeaderKey<Level>({
  simple: "simple,easy,basic,white,1,a1,a2,einfach,leicht,fácil,facile,простой,простое,лёгкий",
  hard: "hard,difficult,advanced,medium,green,2,3,b1,b2,c1,c2,schwer,schwierig,mittel,difícil,difficile,сложный,сложное",
  phrase: "phrase,red,frase,wendung,фраза",
});

const ANSWERS = byHeaderKey({
  yes: "yes,y,true,1,x,ja,wahr,sí,verdadero,oui,vrai,да,истина,نعم",
  no: "no,n,false,0,nein,falsch,falso,non,faux,нет,ложь,لا",
});

export function levelOf(cell: string): Level | undefined {
  return LEVEL_NAMES.get(headerKey(cell));
}

export function yesOrNo(cell: string): boolean | undefined {
  const answer = ANSWERS.get(headerKey(cell));
  return answer && answer === "yes";
}
