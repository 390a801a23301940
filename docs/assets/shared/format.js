// Numbers as Ukrainian prose writes them.

const NO_BREAK_SPACE = "\u00a0";

/** @type {(value: number, digits?: number) => string} */
export const decimal = (value, digits = 3) =>
  value
    .toFixed(digits)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−")
    .replace(".", ",");

/** Thousands are set apart from five digits up. @type {(value: number) => string} */
export const whole = (value) =>
  value < 10_000 ? `${value}` : `${value}`.replace(/\B(?=(\d{3})+$)/g, NO_BREAK_SPACE);

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 0) => `${decimal(100 * share, digits)}%`;

/** Never 0% or 100% unless it is none or all. @type {(part: number, total: number) => string} */
export function percentOf(part, total) {
  if (part === 0 || part === total) return percent(part / total);
  const shown = percent(part / total, 1);
  return { "0,0%": "<0,1%", "100,0%": ">99,9%" }[shown] ?? shown;
}

/** Two significant digits, with no trailing zeros. @type {(value: number) => string} */
export const short = (value) => `${Number(value.toPrecision(2))}`.replace(".", ",");

/** A difference of shares in percentage points. @type {(gap: number, digits?: number) => string} */
export const points = (gap, digits = 1) =>
  [decimal(100 * gap, digits), "в.", "п."].join(NO_BREAK_SPACE);

/**
 * Adds decimals until no value is rounded onto a landmark that it has not reached.
 * @param {number} least
 * @param {number[]} values
 * @param {number[]} landmarks
 * @returns {number}
 */
export function digitsApart(least, values, landmarks) {
  const misleading = values.some((value) =>
    landmarks.some((mark) => value !== mark && decimal(value, least) === decimal(mark, least)),
  );
  return misleading ? digitsApart(least + 1, values, landmarks) : least;
}
