import { inLanguage } from "../../../engine/words.ts";
import { HOUSE } from "../content.ts";
import type { State } from "../state.ts";

const STOCK = new Map([...HOUSE.situations, ...HOUSE.npcs].map((line) => [line.english, line]));

/**
 * The house sheet in the table's language. The lines that a table began with are stored in English,
 * so that they follow a change of language.
 */
export function houseOf({ house, language }: State): State["house"] {
  if (!language) return house;
  const word = (line: string): string => inLanguage(STOCK.get(line) ?? line, language);
  return { situations: house.situations.map(word), npcs: house.npcs.map(word) };
}
