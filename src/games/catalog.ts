import type { Game } from "../engine/game.ts";
import { laserKittens } from "./laser-kittens/index.ts";

export const GAMES: readonly Game[] = [laserKittens];
