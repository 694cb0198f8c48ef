// How much of a hover VS Code leaves to an extension.
//
// It shows the diagnostics first, then the extension's part, then a row of actions, and scrolls past 250 pixels.
// The diagnostics are plain text in the editor's font, and wrap at the hover's width. That is the editor's own,
// unless some part demands more. So our part demands a width, and the lines at that width can be counted.
import type { HoverRoom } from "../../../server/src/protocol";

/** In pixels, from VS Code's contentHoverWidget.ts and hover.css. */
const HOVER = { width: 750, height: 250 };
const PADDING = { width: 16, height: 8 };
const ROW_BORDER = 1;
const COPY_BUTTON_WIDTH = 20;
const RELATED_MARGIN = 8;
const ACTIONS_HEIGHT = 22;

/** Fits in half of a laptop's window. */
const USUAL_WIDTH = 480;
/** As a share of the font's size. Monospaced fonts lie between 0.5 and 0.615. */
const WIDEST_CHARACTER = 0.62;

/** The `editor.` settings of these names. */
export interface EditorFont {
  fontSize: number;
  lineHeight: number;
  letterSpacing: number;
}

/** A diagnostic's text, as the hover shows it. */
export interface ShownDiagnostic {
  message: string;
  related: string[];
}

/** Zero is the default, which is 1.5 on macOS and less elsewhere. A small number is a factor. */
const lineHeightOf = ({ fontSize, lineHeight }: EditorFont): number =>
  Math.round(lineHeight >= 8 ? lineHeight : fontSize * (lineHeight || 1.5));

/** Past Cyrillic, a sign may come from another font and be twice as wide. */
const columnsOf = (word: string): number => word.length + (word.match(/[^ -\u052f]/g)?.length ?? 0);

function lineCount(text: string, columns: number): number {
  let count = 0;
  for (const line of text.split("\n")) {
    let used = 0;
    count++;
    for (const width of line.split(" ").map(columnsOf)) {
      if (used > 0 && used + width > columns) {
        count++;
        used = 0;
      }
      used += width + 1;
    }
  }
  return count;
}

function heightOf(diagnostics: readonly ShownDiagnostic[], font: EditorFont, width: number): number {
  const columns = (width - COPY_BUTTON_WIDTH) / (font.fontSize * WIDEST_CHARACTER + font.letterSpacing);
  const heightOfText = (text: string): number => lineCount(text, columns) * lineHeightOf(font);
  let height = diagnostics.length > 0 ? ROW_BORDER + ACTIONS_HEIGHT : 0;
  for (const { message, related } of diagnostics) {
    height += PADDING.height + heightOfText(message) + ROW_BORDER;
    for (const text of related) height += RELATED_MARGIN + heightOfText(text);
  }
  return height;
}

/** The most height that can be had, in the narrowest hover that has it. */
export function roomUnder(diagnostics: readonly ShownDiagnostic[], font: EditorFont): HoverRoom {
  const widest = HOVER.width - PADDING.width;
  const taken = heightOf(diagnostics, font, widest);
  let leastWidth = USUAL_WIDTH;
  while (leastWidth < widest && heightOf(diagnostics, font, leastWidth) > taken) leastWidth++;
  return { leastWidth, height: HOVER.height - PADDING.height - taken };
}
