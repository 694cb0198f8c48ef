// The spare pieces and the eraser. The one that is pressed is what a click on the board applies.
import type { SparePiece } from "../../../../server/src/protocol";
import { element, onClick, textElement } from "../dom";

export const ERASER = "eraser";

let pieces: SparePiece[] = [];
/** A piece's letter, or `ERASER`. */
export let tool: string | undefined;

export const spareOf = (letter: string | undefined): SparePiece | undefined =>
  pieces.find((piece) => piece.letter === letter);

export function chooseTool(next?: string): void {
  tool = next;
  for (const button of element("spares").querySelectorAll("button"))
    button.ariaPressed = String(button.dataset.piece === tool);
  element("eraser").ariaPressed = String(tool === ERASER);
  element("board").classList.toggle("placing", tool !== undefined);
}

export const toggleTool = (name: string): void => chooseTool(name === tool ? undefined : name);

function spareButton({ letter, name, svg }: SparePiece): HTMLElement {
  const button = textElement("button", "");
  // The server's art holds no text from the user.
  button.innerHTML = svg;
  button.dataset.piece = letter;
  button.title = button.ariaLabel = name;
  button.ariaPressed = "false";
  onClick(button, ({ detail }) => {
    // A pointer's click may be the end of a drag, so it is left to the dragging code.
    if (detail === 0) toggleTool(letter);
  });
  return button;
}

/** Every variant has the same pieces, so the buttons are made once. */
export function showPalette(spares: SparePiece[]): void {
  if (pieces.length === 0) element("spares").append(...spares.map(spareButton));
  pieces = spares;
}

onClick("eraser", () => toggleTool(ERASER));
