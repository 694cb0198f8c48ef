// Takes out of a game what an engine wrote, and only that.
import { withoutParts } from "../edit/commands";
import type { Game } from "../game/game";
import { applyEdits } from "../text/span";
import { formatted, isFormatted, type Layout, removals } from "./layout";
import type { Written } from "./written";

/** The game's new text. One that is formatted stays so. Its parts must not be unclear. */
export function withoutAnnotations(game: Game, written: Written, layout: Layout): string {
  const { syntax } = game;
  const { tokens, parts } = written;
  if (parts.size === 0) return syntax.text;
  const comments = [...parts.keys()].filter((comment) => !tokens.has(comment));
  const { edits, emptied } = withoutParts(syntax.text, comments, (comment) => parts.get(comment) ?? []);
  const text = applyEdits(syntax.text, [
    ...edits,
    ...removals(syntax, new Set([...tokens, ...emptied]), written.numbered),
  ]);
  return written.isFormatted || isFormatted(game, layout) ? formatted(text, layout) : text;
}
