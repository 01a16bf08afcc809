/** All old enough for a school's tablets to draw them, and none that makes an easy insult. */
const ANIMALS = [
  ..."🦊🐼🦁🐸🐙🦉🐬🦋🐢🐧🦒🐝🐨🦄🐯🐰🦀🐞🦓🐳🐱🦔🐻🦅🐴🐠🦕🐥🐊🐺🦌🐹🦈🐑🦆🐘🐫🦇🐆🐲🦖🐡🦑🐓🦐🦗🐜🐟🐚🐾",
];

/** By the student's place in the class, so that it is the same in every game. */
export function animalAt(position: number): string {
  return ANIMALS[position % ANIMALS.length] ?? "";
}
