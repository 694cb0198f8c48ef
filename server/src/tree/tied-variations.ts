// A sentence often runs through a variation, as in `e5 {Worse is} (c5) {because of Nf3}`. A merge must not part them.
import { ILLEGAL } from "../chess/move";
import { proseIn } from "../pgn/annotations/engine-comments";
import { emptyNode, type TreeNode } from "./tree";

/** Whether a move's last comment is no whole sentence, and so may go on in a variation: `e5 {Worse is} (c5)`. */
export const endsOpen = ({ comments }: TreeNode): boolean => /[^.!?)"]$/.test(proseIn(comments.at(-1) ?? ""));

/** The variations that a comment outside their parentheses leads into or follows. */
export function tiedAmong(variationsOf: Map<TreeNode, TreeNode[]>): Set<TreeNode> {
  const isFollowed = (node: TreeNode): boolean => node.commentsAfterVariation.length > 0;
  return new Set(
    [...variationsOf].flatMap(([host, variations]) =>
      variations.filter(
        (node, index) => isFollowed(node) || (index > 0 ? isFollowed(variations[index - 1]) : endsOpen(host)),
      ),
    ),
  );
}

/** The move alone, to start a variation that repeats it. An illegal one needs its marker again. */
export function repeatOf({ move, comments }: TreeNode): TreeNode {
  const markers = move & ILLEGAL ? (comments.join("").match(/\[%illegal[^\]]*\]/) ?? []) : [];
  return { ...emptyNode(move), comments: [...markers] };
}

export const isBare = ({ children, nags, comments, leadingComments }: TreeNode): boolean =>
  children.length + nags.length + comments.length + leadingComments.length === 0;
