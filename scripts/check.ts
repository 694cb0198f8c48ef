// The quick answer while you work: lint, types and the unit tests side by side, with a tenth of the random runs.
import { exec } from "node:child_process";
import { ROOT, runScript } from "./project";

const STEPS = ["lint", "types", "test:unit"];

/** A step's output is shown whole when it ends, so that the steps do not mix theirs. */
function passes(step: string): Promise<boolean> {
  const env = { PGN_RUNS: "0.1", ...process.env };
  const start = performance.now();
  return new Promise((resolve) =>
    exec(`npm run --silent ${step}`, { cwd: ROOT, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      const seconds = Math.round((performance.now() - start) / 1000);
      console.log(`${stdout}${stderr}${step} ${error ? "FAILED" : "passed"} in ${seconds} s`);
      resolve(!error);
    }),
  );
}

runScript(async () => {
  const results = await Promise.all(STEPS.map(passes));
  if (results.includes(false)) process.exitCode = 1;
});
