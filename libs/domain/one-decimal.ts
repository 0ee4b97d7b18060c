/** A figure as it is shown: one decimal, rounded half up. `toFixed` alone makes 60.05 into 60.0. */
export function oneDecimal(value: number): string {
  return (Math.round(Number((value * 10).toPrecision(12))) / 10).toFixed(1);
}
