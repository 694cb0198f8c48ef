import { counterOf } from "../../../chess/fen/fen";
import { NO_MOVE } from "../../../chess/move";
import type { OperandLine, PositionRecord } from "../../../game/record";
import { integerOperand, movesIn, type Operation } from "../../../pgn/epd";
import { OPCODES, type Operands } from "../../../pgn/opcodes";
import { across, spanOf, textOf } from "../../../text/span";
import { excerpt, quote } from "../../../text/wording";
import type { Report, Rule } from "../../rule";

/** What the opcode takes, if it was given something else. Words without quotes pass for one string. */
function unmetNeed(text: string, operation: Operation, takes: Operands): string | undefined {
  const { operands } = operation;
  const hasQuotes = operands.some((operand) => operand.text.startsWith('"'));
  switch (takes.kind) {
    case "none":
      return "no operand";
    case "integer":
      if (integerOperand(operation) !== undefined) return undefined;
      return `one whole number from ${takes.least}${takes.most === undefined ? "" : ` to ${takes.most}`}`;
    case "string":
      return hasQuotes && operands.length > 1 ? "one string" : undefined;
    case "address":
      return operands.length === 1 || (hasQuotes && operands.length > 2)
        ? "two strings, an address and a name"
        : undefined;
    case "move":
      return movesIn(text, operation).length === 1 ? undefined : "one move";
    case "alternatives":
    case "sequence":
      return movesIn(text, operation).length === 0 &&
        operands.every((operand) => /^[\d.]+$/.test(operand.text))
        ? "moves"
        : undefined;
    case "any":
      return undefined;
  }
}

function checkKinds({ text, operations }: PositionRecord, report: Report): void {
  const firsts = new Map<string, Operation>();
  for (const operation of operations) {
    const { opcode, operands, unclosedString } = operation;
    const takes = OPCODES.get(opcode.text)?.takes;
    if (!takes || takes.kind === "any") continue;
    const first = firsts.get(opcode.text);
    if (!first) firsts.set(opcode.text, operation);
    else
      report({
        at: opcode,
        message: `${opcode.text} stands twice in this line. Other programs keep only one of them.`,
        related: { ...spanOf(first.opcode), message: `The first ${opcode.text}.` },
      });
    const need = operands.length > 0 && !unclosedString && unmetNeed(text, operation, takes);
    if (!need) continue;
    const at = across(operands);
    const written = textOf(text, at);
    const cited = written.includes('"') ? excerpt(written) : quote(written);
    report({ at, message: `${opcode.text} takes ${need}, not ${cited}.` });
  }
}

function checkCounters({ fen, operations }: PositionRecord, report: Report): void {
  for (const operation of operations) {
    const name = operation.opcode.text;
    if (name !== "hmvc" && name !== "fmvn") continue;
    const written = counterOf(name === "hmvc" ? fen?.fields.clock : fen?.fields.moveNumber);
    const value = integerOperand(operation);
    if (written !== undefined && value !== undefined && value !== written)
      report({
        at: across(operation.operands),
        message: `${name} is ${value}, but the position's own counter is ${written}.`,
      });
  }
}

/** Moves are compared as played, so that two spellings of one move are the same. */
function checkMovesAgree({ text, lines }: PositionRecord, report: Report): void {
  const playedIn = (name: string): OperandLine[] =>
    lines.filter(
      ({ operation, replay }) => operation.opcode.text === name && (replay.moves[0] ?? NO_MOVE) !== NO_MOVE,
    );
  const cite = ({ line }: OperandLine): string => excerpt(textOf(text, line.moves[0]));
  const best = new Set(playedIn("bm").map(({ replay }) => replay.moves[0]));
  for (const avoided of playedIn("am")) {
    if (best.has(avoided.replay.moves[0]))
      report({
        at: avoided.line.moves[0],
        message: `${cite(avoided)} is both a best move and a move to avoid.`,
      });
  }
  const [[predicted, other], [variation]] = [playedIn("pm"), playedIn("pv")];
  if (predicted && !other && variation && predicted.replay.moves[0] !== variation.replay.moves[0])
    report({
      at: predicted.line.moves[0],
      message: `The predicted move is ${cite(predicted)}, but the predicted variation starts with ${cite(variation)}.`,
    });
}

export const invalidOperand: Rule = {
  name: "invalid-operand",
  level: "warning",
  finds:
    "In an EPD line: an operand of the wrong kind or number, an opcode twice, one move in both `bm` and `am`, " +
    "a `pm` that does not start the `pv`, or an `hmvc` or `fmvn` that differs from the position's own counter.",
  example: "4k3/8/8/8/8/8/4P3/4K3 w - - ce good;",
  checkRecord(record, report) {
    checkKinds(record, report);
    checkCounters(record, report);
    checkMovesAgree(record, report);
  },
};
