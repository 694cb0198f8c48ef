// Sets lines as a book does: the main line and its comments in turn, and variations indented or in parentheses.
import type { Part, Variations } from "./lines";

/** Deeper variations go in parentheses, since a column has no room to indent them. */
const DEEPEST_INDENT = 6;
/** In characters of markup: about three printed lines of prose, or a dozen moves. */
const LONGEST_ASIDE = 260;

/** Whether the variations of a variation can stand in its paragraph without losing the reader. */
function areShort({ lines }: Variations): boolean {
  let length = 0;
  for (const line of lines)
    for (const part of line) {
      if (part.kind === "variations" || part.kind === "block") return false;
      length += part.html.length;
    }
  return length <= LONGEST_ASIDE;
}

class Paragraphs {
  readonly html: string[] = [];
  /** The start tag of the open paragraph. */
  private open: string | undefined;
  /** Parentheses that wait for their first word. */
  private opening = "";

  /** The parser limits nesting, and so the depth of these calls. */
  addLine(line: Part[], depth: number, isAside: boolean): void {
    let previous: Part | undefined;
    for (const part of line) {
      if (part.kind === "variations") this.addVariations(part, depth + 1);
      else if (part.kind === "block") this.addBlock(part.html);
      else {
        const isNew = part.kind === "prose" && (part.isNew || (depth === 0 && previous?.kind === "prose"));
        if (isNew && !isAside) this.close();
        this.addWords(part.html, depth === 0 && part.kind === "move" ? '<p class="main">' : "<p>");
      }
      previous = part;
    }
  }

  close(): void {
    if (this.open) this.html.push("</p>\n");
    this.open = undefined;
  }

  private addVariations(variations: Variations, depth: number): void {
    const isAside = depth > DEEPEST_INDENT || (depth > 1 && areShort(variations));
    for (const line of variations.lines) {
      if (isAside) this.opening += "(";
      else this.addBlock('<div class="variation">');
      this.addLine(line, depth, isAside);
      if (!isAside) this.addBlock("</div>");
      else if (this.open) this.html.push(")");
      else this.addWords(")", "<p>");
    }
  }

  private addWords(html: string, startTag: string): void {
    if (this.open !== startTag) this.close();
    this.html.push(this.open ? " " : startTag, this.opening, html);
    this.open = startTag;
    this.opening = "";
  }

  private addBlock(html: string): void {
    this.close();
    this.html.push(html);
  }
}

export function setInParagraphs(mainLine: Part[]): string {
  const paragraphs = new Paragraphs();
  paragraphs.addLine(mainLine, 0, false);
  paragraphs.close();
  return paragraphs.html.join("");
}
