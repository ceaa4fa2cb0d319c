/**
 * @param {number[]} samples
 * @param {number} percent
 */
export function percentile(samples, percent) {
  return Math.round(samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1]);
}
