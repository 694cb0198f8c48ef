import { type GameTree, mainLineOf, type TreeNode } from "../tree/tree";

/** These describe the end of the whole game. */
const ENDING_TAGS = ["PlyCount", "Termination"];

/** Ends each line after some half-moves, in place. */
export function dropMovesAfter(root: TreeNode, plies: number): void {
  let level = [root];
  for (let ply = 0; ply < plies && level.length > 0; ply++) level = level.flatMap(({ children }) => children);
  for (const node of level) node.children = [];
}

/**
 * Likewise for a game. One that loses its last move loses its result, and so does one
 * that `isCut` already. Gives the names of the tags that went with it.
 */
export function cutTree(tree: GameTree, plies: number, isCut: boolean): string[] {
  const goesOn = mainLineOf(tree.root).length > plies;
  dropMovesAfter(tree.root, plies);
  const dropped: string[] = [];
  if (isCut || goesOn) {
    dropped.push(...ENDING_TAGS.filter((ending) => tree.tags.some(([name]) => name === ending)));
    tree.result = "*";
    tree.tags = tree.tags
      .filter(([name]) => !dropped.includes(name))
      .map(([name, value]) => [name, name === "Result" ? "*" : value]);
  }
  return dropped;
}
