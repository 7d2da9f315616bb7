/** Dice and cards in markup, since a long game's pictures of them would fill many files. */
import type { CardFace, Die, Picture } from "../../../../engine/picture.ts";
import { type Html, html } from "./html.ts";
import type { Described } from "./story.ts";

/** For each face, its pips' places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Once in a file, for its dice to refer to. */
export const DIE_FACES = html`<svg class="unseen" aria-hidden="true">${PIPS.map(
  (places, at) =>
    html`<symbol id="d${at + 1}" viewBox="0 0 20 20">${places.map(
      (place) =>
        html`<circle cx="${5 + 5 * (place % 3)}" cy="${5 + 5 * Math.floor(place / 3)}" r="1.8"/>`,
    )}</symbol>`,
)}</svg>`;

function die({ pips, success }: Die): Html {
  return html`<svg class="die${success && " marked"}"><use href="#d${pips}"/></svg>`;
}

function card(face: CardFace, marked = false): Html {
  if (face === "back") return html`<span class="card"></span>`;
  const { rank, suit } = face;
  const isRed = suit === "♥" || suit === "♦";
  return html`<span class="card${isRed && " red"}${marked && " marked"}">${rank === 1 ? "A" : rank}<br>${suit}&#xfe0e;</span>`;
}

function piecesIn(picture: Picture): Html[] {
  switch (picture.kind) {
    case "dice":
      return picture.dice.map(die);
    case "rolls":
      return picture.rows.flatMap(({ dice }) => dice.map(die));
    case "cards":
      return picture.rows.flatMap(({ cards }) => cards.map((it) => card(it.face, it.marked)));
    default:
      return [];
  }
}

export function piecesOf(picture: Described | undefined): Html | false {
  const pieces = picture ? piecesIn(picture) : [];
  return (
    pieces.length > 0 &&
    html`<div class="pieces" role="img" aria-label="${picture?.alt}">${pieces}</div>`
  );
}
