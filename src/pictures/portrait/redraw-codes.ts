/** How the redrawing process says why it gave no portrait. Node's own codes are lower. */
export const EXIT_CODES = { "no-picture": 65, "too-many-pixels": 66, "cut-off": 67 } as const;

export type Unfit = keyof typeof EXIT_CODES;
