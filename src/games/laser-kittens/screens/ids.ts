/** The steps that other steps and commands lead to. The rest take their guard's name. */
export const ELECTION = "election";
export const ENTRANCE = "entrance";
export const SCENE = "scene";
export const OPEN_CONFLICT = "open-conflict";
export const ALL_VERDICTS = "verdicts";
export const CAPTAIN = "captain";
export const HAND = "hand";
export const DM_HAND = "dm-hand";
export const CONFLICT_FORM = "conflict-form";
export const SHEET = "sheet";
export const HOUSE_SHEET = "house";
