// Fuzzes the scan, which reads raw memory. The arguments are the minutes to run, and the first seed.
import { fuzzOnce } from "./support/scan-fuzz";

const [minutes = 10, firstSeed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
const end = performance.now() + 60_000 * minutes;
let [seed, proven] = [firstSeed, 0];
while (performance.now() < end) proven += fuzzOnce(seed++);
console.log(
  `No fault in ${seed - firstSeed} files from seed ${firstSeed}. The scan proved ${proven} of their games.`,
);
