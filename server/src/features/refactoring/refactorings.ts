import type { Game } from "../../analysis/game";
import { hasSyntaxError } from "../../analysis/outcome";
import { withLineEnds } from "../../lint/fixing";
import type { Line } from "../../pgn/syntax";
import type { Range } from "../../text/lines";
import { type Edit, insert, type Span } from "../../text/span";
import { gameSceneAt } from "../game-scene";
import { startTags, newRoster } from "../new-game";
import type { OpenFile } from "../open-file";
import { placedEdits } from "../quick-fixes";
import type { Rewriting } from "../rewriting";
import { promoteVariation } from "./promote";
import { removeVariations, stripClocks, stripComments, stripVariations } from "./strip";

export interface Refactoring {
  title: string;
  /** It applies to every game of a selection, and to the whole game without one. Others apply at the cursor. */
  takesSelection?: boolean;
  edit(game: Game, at: Span): Edit[];
}

/** The innermost variation around an offset. With unpaired parentheses there is no telling which that is. */
function inVariation(edit: (game: Game, variation: Line) => Edit[]): Refactoring["edit"] {
  return (game, { start }) => {
    const variation = game.syntax.variations.findLast(
      ({ open, close }) => open && close && open.start <= start && start <= close.start,
    );
    return variation && !hasSyntaxError(game) ? edit(game, variation) : [];
  };
}

function newGameFrom(game: Game, { start }: Span): Edit[] {
  const { diagram, problem } = gameSceneAt(game, start);
  if (!diagram || problem) return [];
  const tags = startTags(diagram.position, true);
  return [insert(game.syntax.text.trimEnd().length, `\n\n${newRoster(new Date())}${tags.join("\n")}\n\n*`)];
}

export const REFACTORINGS: Readonly<Record<string, Refactoring>> = {
  promoteVariation: { title: "Promote this variation", edit: inVariation(promoteVariation) },
  deleteVariation: {
    title: "Delete this variation",
    edit: inVariation(({ syntax }, variation) => removeVariations(syntax, [variation])),
  },
  stripComments: {
    title: "Strip comments",
    takesSelection: true,
    edit: ({ syntax }, at) => stripComments(syntax, at),
  },
  stripClocks: {
    title: "Strip clock times",
    takesSelection: true,
    edit: ({ syntax }, at) => stripClocks(syntax, at),
  },
  stripVariations: {
    title: "Strip variations",
    takesSelection: true,
    edit: ({ syntax }, at) => stripVariations(syntax, at),
  },
  newGameFromPosition: { title: "Start a new game from this position", edit: newGameFrom },
};

export function* refactoring(
  file: OpenFile,
  { takesSelection, edit }: Refactoring,
  { start, end }: Range,
): Rewriting {
  const isCursor = start.line === end.line && start.character === end.character;
  for (const entry of file.document.entriesIn(start, takesSelection ? end : start)) {
    const game = file.analysisOf(entry);
    if (game.kind !== "game" || game.syntax.excess) continue;
    const lines = entry.lines();
    const at =
      takesSelection && isCursor
        ? { start: 0, end: entry.text.length }
        : { start: lines.offsetOf(start), end: lines.offsetOf(end) };
    yield placedEdits(withLineEnds(edit(game, at), entry.text, file.lineEnd), lines);
  }
}
