import { z } from "zod";

/** A person as one table knows them: `p1`, `p2`… Rules and records never hold a Discord id. */
export const PlayerId = z.string().regex(/^p\d{1,4}$/);
export type PlayerId = z.infer<typeof PlayerId>;

/** Names one open question: the log position of the action that opened it. */
export const Prompt = z.int().nonnegative();
export type Prompt = z.infer<typeof Prompt>;

/** The prompt of a step that never goes out of date, such as looking at a sheet. */
export const ALWAYS: Prompt = 0;

export const STAGES = ["lobby", "playing", "over"] as const;
export type Stage = (typeof STAGES)[number];

/** What every game's state holds. The table itself changes the host and the house rules. */
export const BaseState = z.object({
  host: PlayerId,
  stage: z.enum(STAGES),
  houseRules: z.record(z.string(), z.string()),
});
export type BaseState = z.infer<typeof BaseState>;

/** What every game's view holds. With no viewer, it is what the whole channel may see. */
export interface BaseView {
  readonly viewer: PlayerId | undefined;
  readonly host: PlayerId;
  readonly stage: Stage;
}
