/** The Gray City at night. Each place has a plot of its own, so no two labels can meet. */

import seedrandom from "seedrandom";
import type { Place } from "../../engine/picture.ts";
import type { Worded } from "../../engine/words.ts";
import type { Point } from "../geometry.ts";
import { checkRange, inLines, type Scene, type Sprite, type Stamp, stamp } from "../scene.ts";
import { PAW } from "../shapes.ts";
import { city, SKY_HEIGHT, WIDTH } from "./city.ts";
import { type MapSymbol, symbolFor } from "./symbols.ts";

const MARGIN = 6;
const MOST_PLACES = 32;
const STRIDE = 27;

interface Plan {
  readonly across: number;
  readonly plotHeight: number;
  readonly badge: number;
  readonly label: { readonly width: number; readonly size: number; readonly lines: number };
}

function planFor(places: number): Plan {
  if (places <= 4)
    return { across: 2, plotHeight: 190, badge: 92, label: { width: 264, size: 26, lines: 2 } };
  if (places <= 9)
    return { across: 3, plotHeight: 184, badge: 80, label: { width: 200, size: 23, lines: 3 } };
  return { across: 4, plotHeight: 156, badge: 64, label: { width: 158, size: 21, lines: 3 } };
}

function badgeSprite({ name, ink, fill, stroke }: MapSymbol, size: number): Sprite {
  return {
    key: `badge ${name}`,
    width: size,
    height: size,
    draw: (canvas) =>
      canvas.at({ x: size / 2, y: size / 2, scale: size / 150 }, () => {
        canvas.disc("night", 0, 0, 75);
        canvas.disc(ink, 0, 0, 69);
        canvas.disc("night", 0, 0, 64);
        if (fill) canvas.fill(ink, fill);
        if (stroke) canvas.stroke(ink, 8, stroke);
      }),
  };
}

function nameSprite({ name, kind }: Worded<Place>, { width, size, lines }: Plan["label"]): Sprite {
  const style = { size, lines, width: width - 12, ink: "paper", plate: "night" } as const;
  return {
    key: `place ${JSON.stringify([name, kind])}`,
    width,
    height: Math.round(size * 1.12) * lines + 8,
    draw: (canvas) => canvas.write(name, width / 2, size + 1, { ...style, otherwise: kind }),
  };
}

function titleSprite(title: string): Sprite {
  const style = { size: 36, ink: "paper", serif: true, align: "left", width: 490 } as const;
  return {
    key: `title ${title}`,
    width: 510,
    height: 54,
    ground: "dusk",
    draw: (canvas) => canvas.write(title, 12, 39, style),
  };
}

function pawSprite(heading: number): Sprite {
  const hour = (Math.round((heading * 6) / Math.PI) + 15) % 12;
  return {
    key: `paw ${hour}`,
    width: 18,
    height: 18,
    draw: (canvas) =>
      canvas.at({ x: 9, y: 9, scale: 0.17, turn: (hour * Math.PI) / 6 }, () => {
        canvas.stroke("night", 14, PAW);
        canvas.fill("mist", PAW);
      }),
  };
}

/** Paw prints, left and right by turns, that stop short of the badges at either end. */
function trail(from: Point, to: Point, clearance: number): Stamp[] {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const steps = Math.max(0, Math.floor((length - 2 * clearance) / STRIDE));
  const paw = pawSprite(heading);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = length / 2 + (step - steps / 2) * STRIDE;
    const aside = step % 2 ? 6 : -6;
    const [x, y] = [from.x + dx * along - dy * aside, from.y + dy * along + dx * aside];
    return stamp(paw, x - paw.width / 2, y - paw.height / 2);
  });
}

export function mapScene(title: string, places: readonly Worded<Place>[]): Scene {
  checkRange("places", places.length, 0, MOST_PLACES);
  const { across, plotHeight, badge, label } = planFor(places.length);
  const rows = inLines(places, across);
  const sites = rows.flatMap((row, down) =>
    row.map((place, at) => {
      const random = seedrandom(`${place.name} ${down} ${at}`);
      const name = nameSprite(place, label);
      const plotWidth = (WIDTH - 2 * MARGIN) / row.length;
      // Rows run to and fro, so that one trail passes through every place in order.
      const left = MARGIN + (down % 2 ? row.length - 1 - at : at) * plotWidth;
      const top = SKY_HEIGHT + MARGIN + down * plotHeight;
      const x = left + name.width / 2 + random() * (plotWidth - name.width);
      const y = top + badge / 2 + random() * (plotHeight - badge - name.height);
      return { x: Math.round(x), y: Math.round(y), name, symbol: symbolFor(place) };
    }),
  );
  const height = SKY_HEIGHT + 2 * MARGIN + Math.max(1, rows.length) * plotHeight;
  const stamps = [
    ...city(height),
    stamp(titleSprite(title), 8, 12),
    ...sites.flatMap((site, at) => {
      const next = sites[at + 1];
      return next ? trail(site, next, badge / 2 + 12) : [];
    }),
    ...sites.flatMap(({ x, y, name, symbol }) => [
      stamp(badgeSprite(symbol, badge), x - badge / 2, y - badge / 2),
      stamp(name, x - name.width / 2, y + badge / 2),
    ]),
  ];
  return { width: WIDTH, height, ground: "night", stamps };
}
