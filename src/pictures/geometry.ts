export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The size of the reused canvas that sprites are drawn on. */
export const LARGEST_SPRITE: Size = { width: 660, height: 176 };
