import pc from "picocolors";

/** A contributor may lack an editor, but CI must never pass without having used one. */
export function reportNoEditor(tests: string, remedy: string): void {
  const rule = "!".repeat(78);
  const heading = `THE ${tests.toUpperCase()} DID NOT RUN: no editor could be had.`;
  console.error(pc.bold(pc.red(["", rule, heading, remedy, rule, ""].join("\n"))));
  if (process.env.CI) process.exitCode = 1;
}
