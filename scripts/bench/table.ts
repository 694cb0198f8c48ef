export function printRow(work: string, measured: number, against: number, unit: string): void {
  const shown = (value: number): string => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  console.log(`| ${work} | ${shown(measured)} | ${shown(against)} | ${(measured / against).toFixed(2)} |`);
}
