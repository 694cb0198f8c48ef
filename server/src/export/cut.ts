import type { GameTree, TreeNode } from "../tree/tree";

/** These describe the end of the whole game. */
const ENDING_TAGS = ["PlyCount", "Termination"];

/**
 * Ends each line after some half-moves, in place. A game that loses its last move loses its result, and so does one
 * that `isCut` already. Gives the names of the tags that went with it.
 */
export function cutTree(tree: GameTree, plies: number, isCut: boolean): string[] {
  let level: TreeNode[] = [tree.root];
  let main: TreeNode | undefined = tree.root;
  for (let ply = 0; ply < plies && level.length > 0; ply++) {
    level = level.flatMap(({ children }) => children);
    main = main?.children.at(0);
  }
  const dropped: string[] = [];
  if (isCut || main?.children.length) {
    dropped.push(...ENDING_TAGS.filter((ending) => tree.tags.some(([name]) => name === ending)));
    tree.result = "*";
    tree.tags = tree.tags
      .filter(([name]) => !dropped.includes(name))
      .map(([name, value]) => [name, name === "Result" ? "*" : value]);
  }
  for (const node of level) node.children = [];
  return dropped;
}
