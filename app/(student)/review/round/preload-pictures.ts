import type { PlayableRound } from "@/lib/review/round";
import { emojiUrls } from "@/lib/text/emoji";
import { studyPictureUrl } from "../parts/word";

/** Puts a round's pictures into the browser's cache, in case the connection does not last. */
export function preloadPictures({ words, others }: PlayableRound): void {
  const pictures = [...words, ...others].flatMap((word) =>
    word.pictureId ? studyPictureUrl(word) : emojiUrls(word.emoji),
  );
  const icons = words.flatMap(({ clues }) => clues).flatMap(({ icon = "" }) => emojiUrls(icon));
  for (const url of [...pictures, ...icons]) new Image().src = url;
}
