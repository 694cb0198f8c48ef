// Where chessops finds each move, glyph and comment word of a game. It plays the moves, so their spelling does not matter.
import { parsePgn, startingPosition } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";

const wordsIn = (comments = []) => comments.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];

/** Gives each line of play a short name, the same in all the games that it is asked about. */
export function lineNamer() {
  const names = new Map();
  return (line) => names.get(line) ?? names.set(line, names.size).get(line);
}

/**
 * Facts such as "17 after Nf3: good". A comment between two moves of a line is after the one and before the other,
 * which `hasBothSides` says too. A glyph that a comment names, as in "mistake ($2)", then counts as well.
 */
export function placedNotes(text, nameOf, hasBothSides = false) {
  const facts = [];
  const [game] = parsePgn(text.replace(/\r\n?/g, "\n").replace(/\n\s*\n/g, "\n"));
  const start = game && startingPosition(game.headers);
  if (!start?.isOk) return facts;
  const { board, turn } = start.value;
  const root = nameOf(JSON.stringify([board, turn]));
  if (hasBothSides || game.moves.children.length === 0)
    for (const word of wordsIn(game.comments)) facts.push(`${root} start: ${word}`);
  const pending = [{ parent: game.moves, position: start.value, path: root, gap: game.comments }];
  for (const { parent, position, path, gap } of pending)
    parent.children.forEach((child, index) => {
      const { nags = [], startingComments = [], comments = [] } = child.data;
      const move = parseSan(position, child.data.san);
      if (!move) return;
      const after = position.clone();
      const san = makeSanAndPlay(after, move);
      const line = nameOf(`${path} ${san}`);
      const named = hasBothSides
        ? [...comments.join(" ").matchAll(/\(\$(\d+)\)/g)].map(([, nag]) => nag)
        : [];
      const before = [...(index === 0 ? (gap ?? []) : []), ...startingComments];
      facts.push(
        `${line} ${san}`,
        ...[...nags, ...named].map((nag) => `${line} ${san} $${nag}`),
        ...wordsIn(before).map((word) => `${line} before ${san}: ${word}`),
        ...wordsIn(comments).map((word) => `${line} after ${san}: ${word}`),
      );
      pending.push({ parent: child, position: after, path: line, gap: hasBothSides ? comments : [] });
    });
  return facts;
}

/** The facts of some games that others lack. */
export function notesLost(sources, results) {
  const nameOf = lineNamer();
  const kept = new Set(results.flatMap((text) => placedNotes(text, nameOf, true)));
  return sources.flatMap((text) => placedNotes(text, nameOf)).filter((fact) => !kept.has(fact));
}
