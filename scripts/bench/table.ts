/** A peer that is not installed has no figure. */
export function printRow(work: string, measured: number, against: number | undefined, unit: string): void {
  const shown = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  const [peer, ratio] = against === undefined ? ["", ""] : [shown(against), (measured / against).toFixed(2)];
  console.log(`| ${work} | ${shown(measured)} | ${peer} | ${ratio} |`);
}
