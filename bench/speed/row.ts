/** One line of the benchmark's table. */
export interface Row {
  readonly figure: string;
  readonly unit: string;
  readonly value: number;
  /** The bare bot's figure, or else what `baseIs` names. */
  readonly base?: number;
  readonly baseIs?: string;
  /** The most that the ratio, or the value itself, may be. */
  readonly most?: { readonly ratio: number } | { readonly value: number };
}

/** What one part of the benchmark found. The notes say how to read its rows. */
export interface Findings {
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
}

export const HEADING =
  "| Figure | Clowder | Bare bot | Ratio | Target | |\n|---|---|---|---|---|---|";

export function lineOf({ figure, unit, value, base, baseIs, most }: Row): string {
  const amount = (number: number): string => `${Number(number.toPrecision(3))} ${unit}`.trim();
  const ratio = value / (base ?? Number.NaN);
  const compared =
    base === undefined
      ? ["", ""]
      : [baseIs ? `(${baseIs}: ${amount(base)})` : amount(base), `${ratio.toFixed(2)}×`];
  const verdict = (target: string, isMet: boolean): string[] => [target, isMet ? "met" : "missed"];
  let judged = ["none", ""];
  if (most && "ratio" in most) judged = verdict(`${most.ratio}×`, ratio <= most.ratio);
  else if (most) judged = verdict(amount(most.value), value <= most.value);
  return `| ${[figure, amount(value), ...compared, ...judged].join(" | ")} |`;
}
