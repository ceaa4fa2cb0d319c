/**
 * @param {number[]} samples
 * @param {number} percent
 */
export function percentile(samples, percent, decimals = 0) {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1].toFixed(decimals);
}
