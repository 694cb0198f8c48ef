import type { Geometry } from "../../../chess/geometry";
import {
  type Command,
  commandsIn,
  readClock,
  readEvaluation,
  readShapes,
} from "../../../pgn/annotations/commands";
import type { Rule } from "../../rule";

const EXPECTED: Partial<Record<string, string>> = {
  clk: "a time such as 1:25:30",
  emt: "a time such as 0:00:42",
  eval: "a score such as -0.35, or a mate such as #3",
  csl: "colours and squares such as Gd4,Re5",
  cal: "colours and arrows such as Ge2e4,Rd8h4",
};

function isReadable({ name, operands }: Command, geometry: Geometry | undefined): boolean {
  if (name === "clk" || name === "emt") return readClock(operands) !== undefined;
  if (name === "eval") return readEvaluation(operands) !== undefined;
  if (name !== "csl" && name !== "cal") return true;
  return (
    readShapes(name, operands)?.every(
      ({ from, to }) => !geometry || (geometry.squareNamed(from) && geometry.squareNamed(to)),
    ) ?? false
  );
}

export const invalidCommand: Rule = {
  name: "invalid-command",
  level: "hint",
  finds:
    "`%clk`, `%emt`, `%eval`, `%csl` or `%cal` with operands that cannot be read. Other commands are fine.",
  example: "1. e4 {[%clk soon]} *",
  reads: "comments",
  checkHead({ syntax: { text, comments }, variant }, report) {
    for (const command of comments.flatMap((comment) => commandsIn(text, comment))) {
      if (!isReadable(command, variant?.geometry))
        report({ at: command, message: `%${command.name} takes ${EXPECTED[command.name]}.` });
    }
  },
};
