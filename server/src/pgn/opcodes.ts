/** Alternatives are moves that are each played from the position. A sequence is one move after another. */
export type Operands =
  | { kind: "none" | "any" | "string" | "address" | "move" | "alternatives" | "sequence" }
  | { kind: "integer"; least: number; most?: number };

interface Opcode {
  meaning: string;
  takes: Operands;
  needsOperand: boolean;
}

const NONE: Operands = { kind: "none" };
const STRING: Operands = { kind: "string" };
const COUNT: Operands = { kind: "integer", least: 0 };
const POSITIVE: Operands = { kind: "integer", least: 1 };

const required = (takes: Operands, meaning: string): Opcode => ({ meaning, takes, needsOperand: true });
const optional = (takes: Operands, meaning: string): Opcode => ({ meaning, takes, needsOperand: false });
const numbered = (letter: string, meaning: string): [string, Opcode][] =>
  Array.from({ length: 10 }, (_, digit) => [`${letter}${digit}`, optional(STRING, meaning)]);

/** The EPD operations of the standard, and acd, which engines have added. */
export const OPCODES: ReadonlyMap<string, Opcode> = new Map([
  ...Object.entries<Opcode>({
    acd: optional(COUNT, "Analysis depth: how many half-moves deep the search went."),
    acn: required(COUNT, "Analysis nodes: how many positions the search looked at."),
    acs: required(COUNT, "Analysis seconds: how long the search took."),
    am: optional({ kind: "alternatives" }, "Avoid moves: the moves that should not be played here."),
    bm: optional({ kind: "alternatives" }, "Best moves: any one of these solves the position."),
    ce: required(
      { kind: "integer", least: -32767, most: 32766 },
      "Centipawn evaluation, from the side to move. Above 32000 it stands for a forced mate.",
    ),
    dm: required(POSITIVE, "Direct mate: the side to move mates in this many moves."),
    draw_accept: optional(NONE, "The side to move accepts a draw offer."),
    draw_claim: optional(NONE, "The side to move claims a draw, with the move given in sm."),
    draw_offer: optional(NONE, "The side to move offers a draw, with the move given in sm."),
    draw_reject: optional(NONE, "The side to move declines a draw offer."),
    eco: optional(STRING, "The opening's code in the Encyclopaedia of Chess Openings."),
    fmvn: required(POSITIVE, "Full move number: the sixth field of a FEN."),
    hmvc: required(COUNT, "Halfmove clock: half-moves since the last capture or pawn move."),
    id: required(STRING, "The name of this position in its test suite."),
    nic: optional(STRING, "The opening's code in the New in Chess system."),
    noop: optional({ kind: "any" }, "No operation: its operands are ignored."),
    pm: required({ kind: "move" }, "Predicted move: the move that the writer expects."),
    pv: optional({ kind: "sequence" }, "Predicted variation: best play from here, move after move."),
    rc: required(POSITIVE, "Repetition count: how often this position has stood on the board."),
    resign: optional(NONE, "The side to move resigns."),
    sm: required({ kind: "move" }, "Supplied move: the move that is played from here."),
    tcgs: required(POSITIVE, "Which of several correspondence games between two players this is."),
    tcri: required({ kind: "address" }, "The address and name of the player who receives this position."),
    tcsi: required({ kind: "address" }, "The address and name of the player who sends this position."),
  }),
  ...numbered("c", "A comment. c0 is the main one, and c1 to c9 add detail."),
  ...numbered("v", "The opening's name. v0 is the main one, and v1 to v9 narrow it down."),
]);

export function takesMoves(name: string): boolean {
  const kind = OPCODES.get(name)?.takes.kind;
  return kind === "move" || kind === "alternatives" || kind === "sequence";
}

export function meaningOfOpcode(name: string): string | undefined {
  const depth = /^D(\d{1,2})$/.exec(name)?.[1];
  return depth
    ? `Perft: how many sequences of ${depth} half-moves can be played from here.`
    : OPCODES.get(name)?.meaning;
}
