import type { Game } from "../game/game";
import { hasSyntaxError } from "../game/outcome";
import type { Line } from "../pgn/syntax";
import { gameSceneAt } from "../scene/game-scene";
import { type Edit, insert, type Span } from "../text/span";
import { newRoster, startTags } from "./new-game";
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
