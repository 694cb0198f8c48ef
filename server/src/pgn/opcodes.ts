export interface Opcode {
  meaning: string;
  needsOperand?: boolean;
  /** Its operands are moves: each from the position, or one after another. */
  moves?: "alternatives" | "sequence";
}

const required = (meaning: string): Opcode => ({ meaning, needsOperand: true });
const numbered = (letter: string, meaning: string): [string, Opcode][] =>
  Array.from({ length: 10 }, (_, digit) => [`${letter}${digit}`, { meaning }]);

/** The EPD operations of the standard, and acd, which engines have added. */
export const OPCODES: ReadonlyMap<string, Opcode> = new Map([
  ...Object.entries<Opcode>({
    acd: { meaning: "Analysis depth: how many half-moves deep the search went." },
    acn: required("Analysis nodes: how many positions the search looked at."),
    acs: required("Analysis seconds: how long the search took."),
    am: { meaning: "Avoid moves: the moves that should not be played here.", moves: "alternatives" },
    bm: { meaning: "Best moves: any one of these solves the position.", moves: "alternatives" },
    ce: required("Centipawn evaluation, from the side to move. Above 32000 it stands for a forced mate."),
    dm: required("Direct mate: the side to move mates in this many moves."),
    draw_accept: { meaning: "The side to move accepts a draw offer." },
    draw_claim: { meaning: "The side to move claims a draw, with the move given in sm." },
    draw_offer: { meaning: "The side to move offers a draw, with the move given in sm." },
    draw_reject: { meaning: "The side to move declines a draw offer." },
    eco: { meaning: "The opening's code in the Encyclopaedia of Chess Openings." },
    fmvn: required("Full move number: the sixth field of a FEN."),
    hmvc: required("Halfmove clock: half-moves since the last capture or pawn move."),
    id: required("The name of this position in its test suite."),
    nic: { meaning: "The opening's code in the New in Chess system." },
    noop: { meaning: "No operation: its operands are ignored." },
    pm: { ...required("Predicted move: the move that the writer expects."), moves: "alternatives" },
    pv: { meaning: "Predicted variation: best play from here, move after move.", moves: "sequence" },
    rc: required("Repetition count: how often this position has stood on the board."),
    resign: { meaning: "The side to move resigns." },
    sm: { ...required("Supplied move: the move that is played from here."), moves: "alternatives" },
    tcgs: required("Which of several correspondence games between two players this is."),
    tcri: required("The address and name of the player who receives this position."),
    tcsi: required("The address and name of the player who sends this position."),
  }),
  ...numbered("c", "A comment. c0 is the main one, and c1 to c9 add detail."),
  ...numbered("v", "The opening's name. v0 is the main one, and v1 to v9 narrow it down."),
]);

export function meaningOfOpcode(name: string): string | undefined {
  const depth = /^D(\d{1,2})$/.exec(name)?.[1];
  return depth
    ? `Perft: how many sequences of ${depth} half-moves can be played from here.`
    : OPCODES.get(name)?.meaning;
}
