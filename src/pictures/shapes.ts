/** Outlines that more than one drawing uses, as SVG paths centred in a square of 100. */

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

export const PAW = [
  "M0 -4C14 -4 18 8 26 16C36 28 26 42 14 38C6 35 -6 35 -14 38C-26 42 -36 28 -26 16C-18 8 -14 -4 0 -4Z",
  oval(-35, -8, 10, 13),
  oval(-14, -28, 11, 15),
  oval(14, -28, 11, 15),
  oval(35, -8, 10, 13),
].join("");

export const HEART =
  "M0 46C-14 24 -46 4 -46 -20C-46 -48 -10 -54 0 -24C10 -54 46 -48 46 -20C46 4 14 24 0 46Z";

export const STAR = "M0 -48L13 -16L47 -14L21 8L29 42L0 23L-29 42L-21 8L-47 -14L-13 -16Z";
