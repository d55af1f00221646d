export type Interval = readonly [from: number, to: number];

/** Maps `domain` evenly onto `range`. A domain of one value maps to the middle. */
export function linearScale([from, to]: Interval, [start, end]: Interval): (value: number) => number {
  return (value) => {
    const share = to === from ? 0.5 : (value - from) / (to - from);
    return start * (1 - share) + end * share;
  };
}

/** Nearly even within `constant` of zero, and logarithmic beyond it on both sides. */
export function symmetricLogScale([from, to]: Interval, range: Interval, constant: number) {
  const bent = (value: number) => Math.sign(value) * Math.log1p(Math.abs(value / constant));
  const scale = linearScale([bent(from), bent(to)], range);
  return (value: number) => scale(bent(value));
}
