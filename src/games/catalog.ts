import type { Game } from "../engine/game.ts";
import { grayCity } from "./gray-city/index.ts";
import { laserKittens } from "./laser-kittens/index.ts";
import { magicalKitties } from "./magical-kitties/index.ts";

export const GAMES: readonly Game[] = [laserKittens, grayCity, magicalKitties];
