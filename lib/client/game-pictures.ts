import { MASCOTS } from "@/lib/engine/mascots";
import type { GameText } from "@/lib/engine/protocol/game-text";
import { emojiUrls } from "@/lib/text/emoji";

/** Lists a game's pictures, so that the page can load them before the network fails. */
export function pictureUrlsOf({ words, helps = [] }: GameText): string[] {
  const phrases = helps.flatMap(({ sentences, stems }) => [
    ...sentences,
    ...stems.flatMap((it) => it.endings),
  ]);
  const icons = new Set(phrases.flatMap(({ icon }) => icon ?? []));
  return [
    ...words.flatMap(({ word }) => word.pictureUrl ?? emojiUrls(word.emoji)),
    ...[...icons].flatMap((icon) => emojiUrls(icon)),
    ...Object.values(MASCOTS).flatMap(({ emoji }) => emojiUrls(emoji)),
  ];
}
