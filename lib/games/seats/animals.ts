import type { Theme } from "@/lib/themes";

/** These emoji are old enough for a school's tablets to draw, and none of them makes an easy insult. */
const ANIMALS = [
  ..."🦊🐼🦁🐸🐙🦉🐬🦋🐢🐧🦒🐝🐨🦄🐯🐰🦀🐞🦓🐳🐱🦔🐻🦅🐴🐠🦕🐥🐊🐺🦌🐹🦈🐑🦆🐘🐫🦇🐆🐲🦖🐡🦑🐓🦐🦗🐜🐟🐚🐾",
];

/** A student's animal follows from their position in the class, so it is the same in every game. Adults get none. */
export function animalAt(position: number, theme?: Theme): string {
  if (theme === "calm") return "";
  return ANIMALS[position % ANIMALS.length] ?? "";
}
