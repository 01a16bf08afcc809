import type { PictureChoice } from "@/lib/engine/protocol/answers";

/** An emoji may be written with or without a mark that asks for its coloured form. */
export function withoutVariants(text: string): string {
  return text.replace(/\p{Variation_Selector}/gu, "");
}

/** It is the same for two words that show the same picture, and empty for a word with none. */
export function pictureKey({ pictureUrl, emoji }: PictureChoice): string {
  return pictureUrl ?? withoutVariants(emoji);
}
