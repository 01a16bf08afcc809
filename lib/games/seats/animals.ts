/** These emoji are old enough for a school's tablets to draw, and none of them makes an easy insult. */
const ANIMALS = [
  ..."🦊🐼🦁🐸🐙🦉🐬🦋🐢🐧🦒🐝🐨🦄🐯🐰🦀🐞🦓🐳🐱🦔🐻🦅🐴🐠🦕🐥🐊🐺🦌🐹🦈🐑🦆🐘🐫🦇🐆🐲🦖🐡🦑🐓🦐🦗🐜🐟🐚🐾",
];

/** A student's animal follows from their position in the class, so it is the same in every game. */
export function animalAt(position: number): string {
  return ANIMALS[position % ANIMALS.length] ?? "";
}
