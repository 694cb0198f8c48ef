import { isEnPassantField } from "../../../chess/fen/en-passant";
import { quote } from "../../../text/wording";
import { type FenRule, SKIPPED } from "../../rule";
import { enPassantFixes } from "./en-passant-edits";

export const fenEnPassantField: FenRule = {
  name: "fen-en-passant-field",
  level: "error",
  passes: "The en passant field is - or a square that a pawn can step over",
  finds: "An en passant field that is not `-` or a square of rank 3 or 6.",
  fix: "Choice: correct the square, or clear it.",
  example: "4k3/8/8/2pP4/8/8/8/4K3 w - c5 0 2",
  fixed: "4k3/8/8/2pP4/8/8/8/4K3 w - c6 0 2",
  checkFen(fen) {
    const field = fen.fields.enPassant;
    if (!field) return SKIPPED;
    if (isEnPassantField(fen.variant, field.text)) return undefined;
    const ranks = fen.variant.geometry.shape === "square" ? ", on rank 3 or 6," : ",";
    return {
      at: field,
      message: `The en passant field is the square that a pawn has just stepped over${ranks} or - for none. It cannot be ${quote(field.text)}.`,
      spoils: "pawn-captures",
      fixes: () => enPassantFixes(fen, field),
    };
  },
};
