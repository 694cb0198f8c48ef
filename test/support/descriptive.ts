// Writes games in descriptive notation with chessops alone, so that the reader is not tested against itself.
import { Chess, normalizeMove } from "chessops/chess";
import { makeSan } from "chessops/san";

const STYLES = {
  en: {
    letters: { pawn: "P", knight: "N", bishop: "B", rook: "R", queen: "Q", king: "K" },
    order: (parts) => parts,
  },
  es: {
    letters: { pawn: "P", knight: "C", bishop: "A", rook: "T", queen: "D", king: "R" },
    order: (parts) => parts.toReversed(),
  },
};
const FIRST_RANK = ["rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook"];

function movesOf(position) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      position.board.getRole(from) === "pawn" && (to < 8 || to > 55)
        ? ["queen", "knight"].map((promotion) => ({ from, to, promotion }))
        : [{ from, to }],
    ),
  );
}

/** Each as a list of parts, from the barest to the fullest. */
function spellings(position, { from, to, promotion }, { letters, order }) {
  const { board, turn } = position;
  if (board[turn].has(to)) return [to > from ? ["O", "-", "O"] : ["O", "-", "O", "-", "O"]];
  const files = (square) => {
    const own = letters[FIRST_RANK[square & 7]];
    return [3, 4].includes(square & 7)
      ? [[own]]
      : [[own], [(square & 7) < 3 ? letters.queen : letters.king, own]];
  };
  const squares = (square) =>
    files(square).map((file) => order([...file, turn === "white" ? 1 + (square >> 3) : 8 - (square >> 3)]));
  const names = (square) => {
    const role = board.getRole(square) ?? "pawn";
    return [
      [letters[role]],
      ...(role === "pawn" ? files(square).map((file) => order([...file, "P"])) : []),
      ...squares(square).map((name) => [letters[role], `(${name.join("")})`]),
    ];
  };
  const captures = board.occupied.has(to) || (board.pawn.has(from) && (from & 7) !== (to & 7));
  const link = captures ? ["x"] : letters.king === "K" ? ["-"] : [];
  const ending = promotion ? [`=${letters[promotion]}`] : [];
  return names(from)
    .flatMap((mover) =>
      (captures ? names : squares)(to).map((target) => [...mover, ...link, ...target, ...ending]),
    )
    .sort((a, b) => a.join("").length - b.join("").length);
}

/** A random game as SAN and as words. One move in `laxity` is written in its barest form, whatever else that fits. */
export function descriptiveGame(random, { language = "en", space = "", plies = 100, laxity = 0 }) {
  const position = Chess.default();
  const style = STYLES[language];
  const game = { sans: [], words: [] };
  for (
    let moves = movesOf(position);
    moves.length > 0 && game.sans.length < plies;
    moves = movesOf(position)
  ) {
    const move = normalizeMove(position, moves[random(moves.length)]);
    const others = moves.filter((other) => JSON.stringify(other) !== JSON.stringify(move));
    const taken = new Set(others.flatMap((other) => spellings(position, other, style).map(String)));
    const own = spellings(position, move, style);
    const parts = laxity && random(laxity) === 0 ? own[0] : own.find((word) => !taken.has(String(word)));
    game.sans.push(makeSan(position, move));
    position.play(move);
    const check = position.isCheckmate() ? " mate" : language === "en" ? `${space}ch` : "+";
    const word = parts.join(space) + (position.isCheck() ? check : "");
    game.words.push(space ? word.replaceAll("N", "Kt") : word);
  }
  return game;
}

export const numbered = (words, gap = " ") =>
  words.map((word, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${word}` : gap.slice(1) + word)).join(" ");
