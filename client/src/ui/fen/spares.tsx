// The spare pieces. The one that is pressed is what a click on the board puts there.
import type { VNode } from "preact";
import type { SparePiece } from "../../../../server/src/protocol";
import { followDrag } from "../board/drag";
import { isOnBoard, squareUnder } from "../board/picture";
import { Art, Group } from "../controls";
import type { FenEditor } from "./editor";

function carry(editor: FenEditor, { letter, svg }: SparePiece, press: PointerEvent, button: Element): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const square = document.querySelector("#board .cell") ?? button;
  editor.interrupt();
  followDrag(press, {
    carried: { svg, width: square.getBoundingClientRect().height },
    onRelease(release) {
      const to = squareUnder(release);
      if (isOnBoard(to)) void editor.edit({ type: "put", piece: letter, square: to });
      else if (button.contains(document.elementFromPoint(release.clientX, release.clientY)))
        editor.toggleTool(letter);
    },
  });
}

export const Spares = ({ editor, pieces }: { editor: FenEditor; pieces: SparePiece[] }): VNode => (
  <Group id="spares" label="Spare pieces">
    {pieces.map((piece) => (
      <button
        type="button"
        data-piece={piece.letter}
        title={piece.name}
        aria-label={piece.name}
        aria-pressed={editor.state.tool === piece.letter}
        onPointerDown={(press) => carry(editor, piece, press, press.currentTarget)}
        // A pointer's click may be the end of a drag, so it is left to `carry`.
        onClick={({ detail }) => detail === 0 && editor.toggleTool(piece.letter)}
      >
        <Art svg={piece.svg} />
      </button>
    ))}
  </Group>
);
