import type { ReactNode } from "react";
import { remembered } from "@/lib/remembered";
import { emojiParts } from "@/lib/text/emoji";
import { escapeHtml } from "@/lib/text/escape-html";

interface Tile {
  value: number;
  picture: string;
  label: string;
  /** Another device has it. */
  isTaken: boolean;
}

interface Props {
  /** The form's field that a tap sends. */
  name: "player" | "table";
  tiles: Tile[];
  takenNote: string;
}

const pictureHtml = remembered((emoji: string): string => {
  const url = emojiParts(emoji)[0]?.url;
  return url
    ? `<img src="${url}" alt="${escapeHtml(emoji)}" aria-hidden="true" class="emoji" fetchpriority="low">`
    : "";
});

/**
 * The buttons of a form. They are written as text, because as elements a large class's names cost the server several
 * times as much as the rest of the page, for every phone.
 */
export function Tiles({ name, tiles, takenNote }: Props): ReactNode {
  const note = ` <small>${escapeHtml(takenNote)}</small>`;
  const buttons = tiles.map(({ value, picture, label, isTaken }) => {
    const text = `<span><bdi>${escapeHtml(label)}</bdi>${isTaken ? note : ""}</span>`;
    return `<button name="${name}" value="${value}"${isTaken ? " data-taken" : ""}>${pictureHtml(picture)}${text}</button>`;
  });
  return <div className="join-tiles" dangerouslySetInnerHTML={{ __html: buttons.join("") }} />;
}
