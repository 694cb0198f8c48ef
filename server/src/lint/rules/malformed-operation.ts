import { OPCODES } from "../../pgn/opcodes";
import { insert } from "../../text/span";
import { choice, type Rule } from "../rule";

export const malformedOperation: Rule = {
  name: "malformed-operation",
  level: "error",
  finds:
    "In an EPD line: an unclosed string, no operand where the standard requires one, or no semicolon before the next operation. " +
    "Unknown opcodes, `;D1 20` counts, unquoted ids and a missing last semicolon are fine.",
  fix: "Choice: close the string, or add the semicolon.",
  example: '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "pawn;',
  checkRecord({ text, operations }, report) {
    for (const { opcode, operands, unclosedString, lacksSemicolon } of operations) {
      if (lacksSemicolon) {
        const end = text.slice(0, opcode.start).trimEnd().length;
        report({
          at: opcode,
          message: `A semicolon must end the operation before ${opcode.text}.`,
          fixes: () => [choice("Add the semicolon", insert(end, ";"))],
        });
      } else if (unclosedString) {
        const semicolon = unclosedString.text.indexOf(";");
        const end = semicolon < 0 ? unclosedString.end : unclosedString.start + semicolon;
        report({
          at: unclosedString,
          message: "This string is never closed with a quote.",
          fixes: () => [choice("Close the string", insert(end, '"'))],
        });
      } else if (operands.length === 0 && OPCODES.get(opcode.text)?.needsOperand) {
        report({ at: opcode, message: `${opcode.text} needs a value after it.` });
      }
    }
  },
};
