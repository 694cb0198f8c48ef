import type { GameSyntax, MoveNode } from "../pgn/syntax";

export function moveAfter(syntax: GameSyntax, node: MoveNode | undefined): MoveNode | undefined {
  return node ? node.line.moves[node.ply + 1] : syntax.mainLine.moves[0];
}

/** A move and all that are given in its stead, in the order of the text. */
export function alternativesTo(node: MoveNode): MoveNode[] {
  let root = node;
  while (root.ply === 0 && root.line.replaces) root = root.line.replaces;
  const found = [root];
  // The loop also visits what it adds: a variation's first move may have variations too.
  for (const move of found)
    for (const { moves } of move.variations ?? []) if (moves.length > 0) found.push(moves[0]);
  return found.sort((a, b) => a.index - b.index);
}

export function branchSteps(syntax: GameSyntax, node: MoveNode | undefined): { into?: number; out?: number } {
  const siblings = node ? alternativesTo(node) : [];
  const place = node ? siblings.indexOf(node) : 0;
  const next = moveAfter(syntax, node);
  const into: MoveNode | undefined = siblings[place + 1] ?? (next && alternativesTo(next)[1]);
  const out = place > 0 ? siblings[place - 1] : node?.line.replaces;
  return { into: into?.end, out: out?.end };
}
