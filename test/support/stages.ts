/** A suite that `npm run test:unit` leaves to another stage, which finds it by the mark in its title. */
export function describeSlow(stage, canRun, title, suite) {
  if (process.env.PGN_STAGE !== "unit") (canRun ? describe : describe.skip)(`${title} [${stage}]`, suite);
}
