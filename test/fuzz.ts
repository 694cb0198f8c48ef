// Fuzzes the scan and the index's pages, which read raw memory. The arguments are the minutes to run, and the first seed.
import { fuzzPagesOnce } from "./support/pages-fuzz";
import { fuzzOnce } from "./support/scan-fuzz";

/** A round of the pages takes far longer than a file of the scan. */
const PAGES_EVERY = 500;

const [minutes = 10, firstSeed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
const end = performance.now() + 60_000 * minutes;
let [seed, proven] = [firstSeed, 0];
for (; performance.now() < end; seed++) {
  proven += fuzzOnce(seed);
  if (seed % PAGES_EVERY === 0) fuzzPagesOnce(seed);
}
console.log(
  `No fault in ${seed - firstSeed} files from seed ${firstSeed}. The scan proved ${proven} of their games.`,
);
