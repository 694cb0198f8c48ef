import type { FenRule, Rule } from "./rule";
import { ambiguousMove } from "./rules/ambiguous-move";
import { dateFormat } from "./rules/date-format";
import { duplicateTag } from "./rules/duplicate-tag";
import { exportLayout } from "./rules/export-layout";
import { falseMoveMark } from "./rules/false-move-mark";
import { fenAdjacentKings } from "./rules/fen-adjacent-kings";
import { fenBackRankPawn } from "./rules/fen-back-rank-pawn";
import { fenCastlingField } from "./rules/fen-castling-field";
import { fenCastlingRights } from "./rules/fen-castling-rights";
import { fenCharacters } from "./rules/fen-characters";
import { fenCheckerCount } from "./rules/fen-checker-count";
import { fenEnPassantField } from "./rules/fen-en-passant-field";
import { fenEnPassantSquare } from "./rules/fen-en-passant-square";
import { fenFieldCount } from "./rules/fen-field-count";
import { fenFullmoveNumber } from "./rules/fen-fullmove-number";
import { fenHalfmoveClock } from "./rules/fen-halfmove-clock";
import { fenImpossibleCheck } from "./rules/fen-impossible-check";
import { fenKingCount } from "./rules/fen-king-count";
import { fenOpponentInCheck } from "./rules/fen-opponent-in-check";
import { fenPawnCount } from "./rules/fen-pawn-count";
import { fenPieceCount } from "./rules/fen-piece-count";
import { fenPromotedPieces } from "./rules/fen-promoted-pieces";
import { fenRankCount } from "./rules/fen-rank-count";
import { fenRankLength } from "./rules/fen-rank-length";
import { fenSideToMove } from "./rules/fen-side-to-move";
import { illegalMove } from "./rules/illegal-move";
import { impreciseMove } from "./rules/imprecise-move";
import { invalidCommand } from "./rules/invalid-command";
import { invalidDate } from "./rules/invalid-date";
import { invalidNag } from "./rules/invalid-nag";
import { invalidOperand } from "./rules/invalid-operand";
import { invalidResult } from "./rules/invalid-result";
import { invalidTagValue } from "./rules/invalid-tag-value";
import { keptIllegalMove } from "./rules/kept-illegal-move";
import { limitExceeded } from "./rules/limit-exceeded";
import { lineLength } from "./rules/line-length";
import { longTagValue } from "./rules/long-tag-value";
import { malformedOperation } from "./rules/malformed-operation";
import { malformedTag } from "./rules/malformed-tag";
import { misplacedVariation } from "./rules/misplaced-variation";
import { missingFen } from "./rules/missing-fen";
import { missingResult } from "./rules/missing-result";
import { missingRosterTag } from "./rules/missing-roster-tag";
import { missingSetup } from "./rules/missing-setup";
import { missingVariant } from "./rules/missing-variant";
import { moveNumberFormat } from "./rules/move-number-format";
import { moveSuffix } from "./rules/move-suffix";
import { movesInComment } from "./rules/moves-in-comment";
import { nonstandardMove } from "./rules/nonstandard-move";
import { nonstandardResult } from "./rules/nonstandard-result";
import { nonstandardSymbol } from "./rules/nonstandard-symbol";
import { nonstandardTagValue } from "./rules/nonstandard-tag-value";
import { nullMove } from "./rules/null-move";
import { playerFormat } from "./rules/player-format";
import { plyCountMismatch } from "./rules/ply-count-mismatch";
import { resultContradictsPosition } from "./rules/result-contradicts-position";
import { resultMismatch } from "./rules/result-mismatch";
import { siteFormat } from "./rules/site-format";
import { tagNameCase } from "./rules/tag-name-case";
import { tagOrder } from "./rules/tag-order";
import { textOutsideGame } from "./rules/text-outside-game";
import { unbalancedVariation } from "./rules/unbalanced-variation";
import { unclosedComment } from "./rules/unclosed-comment";
import { undecodedText } from "./rules/undecoded-text";
import { unexpectedText } from "./rules/unexpected-text";
import { unknownRule } from "./rules/unknown-rule";
import { unknownVariant } from "./rules/unknown-variant";
import { wrongMoveNumber } from "./rules/wrong-move-number";

/** The FEN checklist, in order. */
export const FEN_FORMAT_RULES: readonly FenRule[] = [
  fenFieldCount,
  fenRankCount,
  fenCharacters,
  fenRankLength,
  fenSideToMove,
  fenCastlingField,
  fenEnPassantField,
  fenHalfmoveClock,
  fenFullmoveNumber,
];
export const FEN_POSITION_RULES: readonly FenRule[] = [
  fenKingCount,
  fenAdjacentKings,
  fenBackRankPawn,
  fenPawnCount,
  fenPieceCount,
  fenPromotedPieces,
  fenCastlingRights,
  fenEnPassantSquare,
  fenOpponentInCheck,
  fenCheckerCount,
  fenImpossibleCheck,
];

/** Every rule, under its heading on the rules page. */
export const RULE_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  Tags: [
    missingRosterTag,
    invalidDate,
    dateFormat,
    missingSetup,
    missingFen,
    malformedTag,
    duplicateTag,
    tagNameCase,
    invalidTagValue,
    plyCountMismatch,
    unknownVariant,
    missingVariant,
  ],
  Results: [missingResult, nonstandardResult, invalidResult, resultMismatch, resultContradictsPosition],
  Moves: [
    illegalMove,
    ambiguousMove,
    nonstandardMove,
    falseMoveMark,
    impreciseMove,
    wrongMoveNumber,
    nullMove,
    keptIllegalMove,
  ],
  Syntax: [
    unexpectedText,
    textOutsideGame,
    unclosedComment,
    movesInComment,
    unbalancedVariation,
    misplacedVariation,
    nonstandardSymbol,
    invalidNag,
    invalidCommand,
    undecodedText,
    unknownRule(() => RULES),
    limitExceeded,
  ],
  "Export format": [
    tagOrder,
    nonstandardTagValue,
    longTagValue,
    playerFormat,
    siteFormat,
    moveSuffix,
    moveNumberFormat,
    exportLayout,
    lineLength,
  ],
  "FEN format": FEN_FORMAT_RULES,
  "FEN position": FEN_POSITION_RULES,
  EPD: [malformedOperation, invalidOperand],
};

/** They find faults in flawless moves too, so no game is skimmed while one of them is on. */
export const MOVETEXT_RULES: readonly Rule[] = [moveSuffix, moveNumberFormat, exportLayout];

export const RULES: readonly Rule[] = Object.values(RULE_GROUPS).flat();
