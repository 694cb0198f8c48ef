/** A whole number below the limit. */
export type Random = (limit: number) => number;

/** Spoils a game's moves at an index, or gives up if this slip cannot happen there. */
export type Slip = (moves: string[], index: number, random: Random) => string[] | undefined;

const FILES = "abcdefgh";
const RANKS = "12345678";

const inWord =
  (change: (word: string, random: Random) => string): Slip =>
  (moves, index, random) => {
    const word = change(moves[index], random);
    return word === moves[index] ? undefined : moves.with(index, word);
  };

const otherOf = (letters: string, pattern: RegExp): Slip =>
  inWord((word, random) =>
    word.replace(pattern, (letter) => letters.replace(letter, "")[random(letters.length - 1)]),
  );

const mirror = (character: string): string => {
  const letters = FILES.includes(character) ? FILES : RANKS;
  return letters[7 - letters.indexOf(character)];
};

export const ONE_CHARACTER_SLIPS: Record<string, Slip> = {
  "wrong file": otherOf(FILES, /[a-h](?=[1-8](?:=.)?[+#]?$)/),
  "wrong rank": otherOf(RANKS, /[1-8](?=(?:=.)?[+#]?$)/),
  "wrong piece letter": otherOf("KQRBN", /^[KQRBN]/),
  "wrong one of two pieces": otherOf(FILES, /(?<=^[QRBN])[a-h](?=x?[a-h][1-8])/),
};

export const OTHER_SLIPS: Record<string, Slip> = {
  "wrong square altogether": inWord((word, random) =>
    word.replace(/(?<=^[KQRBN].*)[a-h][1-8]/, FILES[random(8)] + RANKS[random(8)]),
  ),
  "mirrored coordinates": inWord((word) => word.replace(/[a-h1-8]/g, mirror)),
  "wrong castling side": inWord((word) => word.replace(/^O-O(-O)?/, (_, long) => (long ? "O-O" : "O-O-O"))),
  "two moves swapped": (moves, index) =>
    moves[index + 2] === undefined
      ? undefined
      : moves.with(index, moves[index + 2]).with(index + 2, moves[index]),
  "move left out": (moves, index) => moves.toSpliced(index, 1),
  "pair left out": (moves, index) => (index % 2 === 0 ? moves.toSpliced(index, 2) : undefined),
  "move written twice": (moves, index) => moves.toSpliced(index, 0, moves[index]),
  "pair written twice": (moves, index) =>
    index % 2 === 0 ? moves.toSpliced(index, 0, ...moves.slice(index, index + 2)) : undefined,
  "kings to the centre": (moves, _, random) => [
    ...moves,
    ...[
      ["Ke4", "Kd5"],
      ["Kd4", "Ke5"],
      ["Ke4", "Ke5"],
    ][random(3)],
  ],
};

const SCANNED: Partial<Record<string, string>> = {
  1: "l",
  5: "S",
  B: "8",
  8: "B",
  6: "b",
  b: "6",
  g: "9",
  c: "e",
  e: "c",
};

export const SCANNING_SLIP = inWord((word, random) => {
  const at = random(word.length);
  return word.slice(0, at) + (SCANNED[word[at]] ?? word[at]) + word.slice(at + 1);
});

/** These leave cells empty, so that the numbers of the other moves stay. */
export const NUMBERED_GAPS: Record<string, Slip> = {
  "move left out, with the numbers kept": (moves, index) =>
    index + 2 < moves.length ? moves.with(index, "") : undefined,
  "pair left out, with the numbers kept": (moves, index) =>
    index % 2 === 0 && index + 2 < moves.length ? moves.with(index, "").with(index + 1, "") : undefined,
};

export const ILLEGIBLE: Slip = (moves, index) =>
  index + 1 < moves.length ? moves.with(index, "???") : undefined;

/** Numbered as the cells come, so only an empty one shows in the numbers. */
export function written(moves: string[]): string {
  const cells = moves.map((move, ply) =>
    ply % 2 === 0 && (move || moves[ply + 1]) ? `${ply / 2 + 1}. ${move}` : move,
  );
  return `${cells.join(" ")} *`.replace(/ +/g, " ").trim();
}
