// What a comment gives a reader: paragraphs, and the places for a diagram.
import { proseIn } from "../../pgn/annotations/engine-comments";
import { IGNORE } from "../../pgn/annotations/markers";
import { element, escaped, preformatted } from "./markup";

export type Passage =
  /** `isNew` marks a paragraph after the comment's first. */
  | { kind: "prose"; html: string; isNew: boolean }
  /** It stands between paragraphs. */
  | { kind: "block"; html: string };

export const DIAGRAM = { kind: "diagram" } as const;

/** ChessBase's mark, its older one, and Chess Forge's. */
const DIAGRAM_MARK = /\[#\]|^\s*(?:Diagram\s*)?#\s*$|\[%diag\]/g;
/** Rows of figurines, which are a board only while they keep their lines. */
const TEXT_BOARD = /((?:[♔-♟⨯]{8}\s+){7}[♔-♟⨯]{8})/;
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/g;
/** Noncharacters, which hold those places while commands and line ends are taken out. */
const [BREAK, MARK] = ["\ufdd0", "\ufdd1"];

function paragraphsIn(text: string): (Passage | typeof DIAGRAM)[] {
  const marked = text.replace(DIAGRAM_MARK, MARK).replace(BLANK_LINE, ` ${BREAK} `);
  return proseIn(marked)
    .split(MARK)
    .flatMap((piece, index) => [
      ...(index > 0 ? [DIAGRAM] : []),
      ...piece
        .split(BREAK)
        .map((paragraph) => escaped(paragraph.trim()))
        .filter((html) => html !== "")
        .map((html, at): Passage => ({ kind: "prose", html, isNew: at > 0 })),
    ]);
}

export function passagesIn(comment: string): (Passage | typeof DIAGRAM)[] {
  if (comment.trimStart().startsWith(IGNORE)) return [];
  return comment
    .split(TEXT_BOARD)
    .flatMap((text, index) =>
      index % 2 === 0
        ? paragraphsIn(text)
        : { kind: "block", html: preformatted(text.replace(/\s+/g, "\n"), "rows") },
    );
}

/** For text that is about no position. */
export const paragraphsOf = (texts: readonly string[]): string =>
  texts
    .flatMap(passagesIn)
    .map((passage) =>
      "html" in passage ? (passage.kind === "prose" ? element("p", passage.html) : passage.html) : "",
    )
    .join("");
