import { analyzeGame } from "../../server/src/game/game";
import { nagOf } from "../../server/src/pgn/annotations/glyphs";
import { parseGame } from "../../server/src/pgn/parser";
import { isGame } from "../../server/src/pgn/syntax";
import { split } from "./fixtures";

/** What no fix or format may lose, game by game. A move that was played counts by its meaning. */
export function contentOf(text) {
  return split(text)
    .filter((entry) => isGame(parseGame(entry)))
    .map((entry) => {
      const { syntax, replay } = analyzeGame(entry, {});
      const written = ({ start, end }) => entry.slice(start, end);
      return {
        moves: syntax.moves.map(
          (node) => `${node.line.depth}:${replay?.moves[node.index] || written(node).replace(/\s+/g, " ")}`,
        ),
        comments: syntax.comments.map((comment) => written(comment).replace(/\s+/g, " ")),
        glyphs: syntax.tokens.flatMap((token) =>
          ["nag", "suffix", "symbol"].includes(token.kind) ? (nagOf(written(token)) ?? []) : [],
        ),
        tags: syntax.tags.map(({ name, value }) => [name, value]),
      };
    });
}
