import { doubtOf } from "./doubt";
import { analyzeGame, type Game } from "./game";
import { soundReplayOf } from "./readable";
import type { GameSettings } from "./settings";

/**
 * A game that cannot be read, cut where its text first goes wrong. Undefined if even that much may be misread, or if
 * the fault has no one place, as when two games have run together.
 */
export function gameBeforeFault(game: Game, settings: GameSettings): Game | undefined {
  const { syntax, replay } = game;
  const doubt = doubtOf(game);
  if (!replay || doubt.tags) return undefined;
  const unknown = syntax.rareTokens.find(({ kind }) => kind === "unknown");
  const fault = replay.failures.reduce(
    (first, { node }) => Math.min(first, (node.number ?? node).start),
    Math.min(doubt.moves?.start ?? Infinity, unknown?.start ?? Infinity),
  );
  if (fault === Infinity) return undefined;
  const kept = syntax.moves.filter(({ end }) => end <= fault);
  let [end, closers] = [fault, ""];
  for (const { open, close, moves } of syntax.variations) {
    if (!open || open.start >= fault || (close && close.end <= fault)) continue;
    if (moves.length > 0 && moves[0].end <= fault) closers += ")";
    else end = Math.min(end, open.start);
  }
  // The later moves may have shown the language of the piece letters.
  const pieceLetters = replay.rivals.length === 0 ? replay.language : settings.pieceLetters;
  const cut = analyzeGame(`${syntax.text.slice(0, end)}\n${closers} *\n`, { ...settings, pieceLetters });
  const cutReplay = soundReplayOf(cut);
  if ("reason" in cutReplay || cut.syntax.moves.length !== kept.length) return undefined;
  const isSame = kept.every(
    ({ index, isInDoubt }, at) => !isInDoubt && replay.moves[index] === cutReplay.moves[at],
  );
  return isSame ? cut : undefined;
}
