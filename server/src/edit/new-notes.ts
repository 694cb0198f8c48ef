import { NO_MOVE } from "../chess/move";
import { bodyOf } from "../pgn/annotations/comments";
import { nagOf } from "../pgn/annotations/glyphs";
import { nagsIn } from "../pgn/annotations/notes";
import { isComment, isGlyph, type MoveNode, type Token } from "../pgn/syntax";
import { textOf } from "../text/span";
import { MergedNotes } from "../tree/merged-notes";
import { emptyNode } from "../tree/tree";

type Side = "leadingComments" | "comments";

/** What other notes of the same text would add to a move, by the rules for merging whole games. */
export class NewNotes {
  private readonly merged = new MergedNotes();
  private readonly node = emptyNode(NO_MOVE);

  constructor(
    private readonly text: string,
    { leadingNotes, notes }: MoveNode,
  ) {
    this.merged.addGlyphs(this.node, nagsIn(text, [...leadingNotes, ...notes]));
    this.comments("leadingComments", leadingNotes);
    this.comments("comments", notes);
  }

  /** What the comments among these notes say that is new on that side of the move, in braces. */
  comments(side: Side, notes: readonly Token[]): string[] {
    const { text, node } = this;
    const { length } = node[side];
    this.merged.addComments(
      node,
      side,
      notes.filter(isComment).map((note) => textOf(text, bodyOf(text, note))),
    );
    return this.commentsFrom(side, length);
  }

  /** The new glyphs among these notes, and a comment for each that contradicts one that the move has. */
  glyphs(notes: readonly Token[]): { glyphs: Token[]; contraries: string[] } {
    const { text, node } = this;
    const [known, { length }] = [node.nags, node.comments];
    this.merged.addGlyphs(node, nagsIn(text, notes));
    const glyphs = notes.filter(isGlyph).filter((glyph) => {
      const nag = nagOf(textOf(text, glyph));
      return nag === undefined || (node.nags.includes(nag) && !known.includes(nag));
    });
    return { glyphs, contraries: this.commentsFrom("comments", length) };
  }

  private commentsFrom(side: Side, index: number): string[] {
    return this.node[side].slice(index).map((comment) => `{${comment}}`);
  }
}
