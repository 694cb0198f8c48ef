import { type Conflict, describeConflict } from "../../../pgn/conflicts";
import type { Report, Rule } from "../../rule";

function reportEach(conflicts: readonly Conflict[], report: Report): void {
  for (const conflict of conflicts) report({ at: conflict.marker, message: describeConflict(conflict) });
}

export const mergeConflict: Rule = {
  name: "merge-conflict",
  level: "error",
  finds:
    "A conflict that git left in a PGN, FEN or EPD file, from `<<<<<<<` to `>>>>>>>`, or one of those lines alone. " +
    "The games or positions that it touches are not checked, fixed, formatted or repaired until it is resolved. The others are.",
  example: "1. e4 e5\n<<<<<<< HEAD\n2. Nf3 Nc6\n=======\n2. Bc4 Nf6\n>>>>>>> theirs\n*",
  checkFlaws: ({ syntax }, report) => reportEach(syntax.conflicts, report),
  checkRecord: ({ conflicts = [] }, report) => reportEach(conflicts, report),
};
