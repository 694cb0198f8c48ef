import { isEnPassantField } from "../../../chess/fen/en-passant";
import { OPCODES } from "../../../pgn/opcodes";
import { removeTidily } from "../../../text/edits";
import { insert } from "../../../text/span";
import { controlProblem } from "../../control-characters";
import { choice, type Rule } from "../../rule";

const isDash = (word = ""): boolean => /^\p{Pd}+$/u.test(word);

export const malformedOperation: Rule = {
  name: "malformed-operation",
  level: "error",
  finds:
    "In an EPD line: an unclosed string, no operand where the standard requires one, no semicolon before the next operation, a dash too many, or a control character. " +
    "Unknown opcodes, `;D1 20` counts, `bm #3`, unquoted ids and a missing last semicolon are fine.",
  fix: "Choice: close the string, add the semicolon, or remove what is too much.",
  example: '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "pawn;',
  fixed: '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "pawn";',
  checkRecord({ text, fen, operations, controls }, report) {
    // It may have cut a word in two, so nothing else is blamed.
    if (controls) return report(controlProblem(text, controls));
    for (const [index, { opcode, operands, unclosedString, lacksSemicolon }] of operations.entries()) {
      if (index === 0 && isDash(opcode.text) && !text.slice(fen?.span.end, opcode.start).includes(";")) {
        // After a faulty field, this dash is the en passant field, pushed out of its place.
        if (fen && !isEnPassantField(fen.variant, fen.fields.enPassant?.text ?? "")) continue;
        report({
          at: opcode,
          message: "This dash is one too many: the position has all its fields before it.",
          fixes: () => [choice("Remove the dash", removeTidily(text, opcode))],
        });
      } else if (lacksSemicolon && !(index === 1 && isDash(operations[0].opcode.text))) {
        const end = (operations[index - 1].operands.at(-1) ?? operations[index - 1].opcode).end;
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
