import type { Feature } from "./core/model/feature.ts";
import { book } from "./features/book/index.ts";
import { channels } from "./features/channels/index.ts";
import { corrections } from "./features/corrections/index.ts";
import { deletion } from "./features/deletion/index.ts";
import { erasure } from "./features/erasure/index.ts";
import { guide } from "./features/guide/index.ts";
import { help } from "./features/help/index.ts";
import { listing } from "./features/listing/index.ts";
import { lobby } from "./features/lobby/index.ts";
import { meeting } from "./features/meeting/index.ts";
import { portraits } from "./features/portraits/index.ts";
import { preferences } from "./features/preferences/index.ts";
import { prep } from "./features/prep/index.ts";
import { safety } from "./features/safety/index.ts";
import { seats } from "./features/seats/index.ts";
import { sequel } from "./features/sequel/index.ts";
import { server } from "./features/server/index.ts";
import { settings } from "./features/settings/index.ts";
import { speech } from "./features/speech/index.ts";
import { standIns } from "./features/stand-ins/index.ts";
import { turns } from "./features/turns/index.ts";

/** Every feature. Their steps are offered, and their hooks are called, in this order, so stand-ins react before the guide goes on. */
export const FEATURES: readonly Feature[] = [
  prep,
  turns,
  speech,
  book,
  corrections,
  safety,
  standIns,
  seats,
  guide,
  portraits,
  meeting,
  lobby,
  listing,
  channels,
  sequel,
  deletion,
  settings,
  preferences,
  erasure,
  server,
  help,
];
