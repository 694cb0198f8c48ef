// The main line as a score sheet, with comments and variations between its rows.
import type { ComponentChild, VNode } from "preact";
import type { GameView, TreeMove } from "../../../../server/src/protocol";

/** Deeper variations run on in parentheses, so that neither the indent nor the page's depth grows without bound. */
const DEEPEST_BLOCK = 3;
/** The NAGs up to this one judge the move; the rest are about the position. */
const LAST_VERDICT = 6;

/** The arrow keys walk the moves, so Tab need not stop at each. */
function moveButton(move: TreeMove, number: string | false, evaluation?: string): VNode {
  const verdicts = move.glyphs.filter(({ nag }) => nag <= LAST_VERDICT).map(({ nag }) => `nag-${nag}`);
  return (
    <button
      type="button"
      class={["move", ...verdicts, move.isPlayed ? "" : "unplayed"].join(" ")}
      tabIndex={-1}
      data-id={move.id}
    >
      {number && <span class="number">{number}</span>}
      <span class="san">{move.san}</span>
      {move.glyphs.map(({ nag, sign, meaning }) => (
        <span class={nag > LAST_VERDICT ? "glyph assessment" : "glyph"} title={meaning}>
          {sign}
        </span>
      ))}
      {move.hasDrawings && <span class="drawn" title="Has arrows or circles" />}
      {evaluation && <span class="evaluation">{evaluation}</span>}
    </button>
  );
}

/** White's move, Black's, or both. */
const sheetRow = (moves: TreeMove[]): VNode => (
  <div class="row">
    <span class="number">{parseInt(moves[0].number)}</span>
    {moves[0].isBlack && <span class="gap">…</span>}
    {moves.map((move) => moveButton(move, false, move.evaluation))}
  </div>
);

/** A click puts the cursor into the variation, which brings its moves. */
const moreButton = (id: number, count: number): VNode => (
  <button type="button" class="more" tabIndex={-1} data-id={id} title="Show this variation">
    +{count.toLocaleString()}
  </button>
);

/** A comment has the `data-id` of the move that it is about. */
export function scoreSheet({ tree, result }: GameView): ComponentChild[] {
  const blocks: ComponentChild[][] = [[]];
  /** The last move of each open line. */
  const lastMoves: (TreeMove | undefined)[] = [undefined];
  const nextMove = (from: number): TreeMove | undefined => {
    while (tree.at(from)?.kind === "comment") from++;
    const item = tree.at(from);
    return item?.kind === "move" ? item : undefined;
  };
  for (let index = 0; index < tree.length; index++) {
    const [item, before, next] = [tree[index], tree[index - 1], tree.at(index + 1)];
    const [block, depth] = [blocks[blocks.length - 1], lastMoves.length - 1];
    if (item.kind === "comment") {
      const Tag = depth > 0 ? "span" : "p";
      // What comes after a variation is too far from its move to be shown with it.
      const about =
        before?.kind === "close"
          ? undefined
          : (lastMoves[depth] ?? (depth > 0 ? nextMove(index) : undefined));
      block.push(
        <Tag class="comment" data-id={about?.id}>
          {item.text}
        </Tag>,
        " ",
      );
    } else if (item.kind === "move") {
      const reply = depth === 0 && !item.isBlack && next?.kind === "move" && next.isBlack ? next : undefined;
      lastMoves[depth] = reply ?? item;
      if (reply) index++;
      if (depth === 0) block.push(sheetRow(reply ? [item, reply] : [item]));
      else block.push(moveButton(item, (!item.isBlack || before.kind !== "move") && item.number), " ");
    } else if (item.kind === "more") block.push(moreButton(item.id, item.count), " ");
    else if (item.kind === "open") {
      lastMoves.push(undefined);
      if (depth < DEEPEST_BLOCK) {
        // Its children are filled in as they come.
        blocks.push([]);
        block.push(<div class="variation">{blocks[blocks.length - 1]}</div>);
      } else block.push("(");
    } else {
      lastMoves.pop();
      if (depth > DEEPEST_BLOCK) block.push(") ");
      else blocks.pop();
    }
  }
  const [sheet] = blocks;
  if (result) sheet.push(<p class="result">{result}</p>);
  if (tree.length === 0) sheet.push(<p class="hint">Play a move on the board, or type one.</p>);
  return sheet;
}
