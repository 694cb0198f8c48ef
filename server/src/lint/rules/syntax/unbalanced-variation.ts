import type { Game } from "../../../game/game";
import { surplusOf } from "../../../game/lost-braces";
import { runOnComments, unopenedComments } from "../../../pgn/annotations/comments";
import { earliest, type GameSyntax, isMovetext, type MoveNode, type Token } from "../../../pgn/syntax";
import { removeTidily } from "../../../text/edits";
import { insert, textOf } from "../../../text/span";
import { excerpt } from "../../../text/wording";
import { choice, type Fix, type Rule } from "../../rule";

/** A comment that ran on, or lost its {, may have taken the partner with it. */
const mayHideParenthesis = (syntax: GameSyntax): boolean =>
  [...runOnComments(syntax), ...unopenedComments(syntax)].some(
    (comment) => surplusOf(textOf(syntax.text, comment), "()") !== 0,
  );

/** The first move in a stretch that does not follow from those before it: a parenthesis is probably due there. */
function firstMisfit({ replay }: Game, start: number, end: number): MoveNode | undefined {
  const nodes = replay?.failures.map(({ node }) => node) ?? [];
  return earliest(nodes.filter((node) => node.start > start && node.start < end)).at(0);
}

const cite = (text: string, node: MoveNode): string =>
  excerpt(text.slice((node.number ?? node).start, node.end));

function closingFixes(game: Game, open: Token): Fix[] {
  const { text, tokens, result } = game.syntax;
  const closeBefore = (title: string, offset: number): Fix => {
    const last = tokens.findLast(
      (token) => token.start < offset && (isMovetext(token) || token.kind === "comment"),
    );
    return choice(title, insert((last ?? open).end, ")"));
  };
  const misfit = firstMisfit(game, open.start, Infinity);
  return [
    ...(misfit
      ? [closeBefore(`Close the variation before ${cite(text, misfit)}`, (misfit.number ?? misfit).start)]
      : []),
    closeBefore("Close the variation at the end of the game", result?.start ?? Infinity),
    choice("Remove the (", removeTidily(text, open)),
  ];
}

function openingFixes(game: Game, close: Token): Fix[] {
  const { text } = game.syntax;
  const misfit = firstMisfit(game, 0, close.start);
  return [
    ...(misfit
      ? [
          choice(
            `Open the variation before ${cite(text, misfit)}`,
            insert((misfit.number ?? misfit).start, "("),
          ),
        ]
      : []),
    choice("Remove the )", removeTidily(text, close)),
  ];
}

export const unbalancedVariation: Rule = {
  name: "unbalanced-variation",
  level: "error",
  finds: "A `(` or `)` without its partner.",
  fix: "Choice: add the partner at a likely place, or remove the parenthesis.",
  example: "1. e4 (1. d4 d5 1... e5 *",
  fixed: "1. e4 (1. d4 d5) 1... e5 *",
  checkFlaws(game, report) {
    const { variations, rareTokens } = game.syntax;
    const opens = variations.flatMap(({ open, close }) => (open && !close ? open : []));
    const closes = rareTokens.filter((token) => token.kind === "close");
    if (opens.length + closes.length === 0 || mayHideParenthesis(game.syntax)) return;
    for (const at of opens)
      report({ at, message: "This variation is never closed with ).", fixes: () => closingFixes(game, at) });
    for (const at of closes)
      report({ at, message: "This ) closes no variation.", fixes: () => openingFixes(game, at) });
  },
};
