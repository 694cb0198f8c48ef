import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { FenReport } from "../../../../server/src/protocol";
import { Board } from "../board/board";
import type { BoardMode } from "../board/mode";
import { isOnBoard, type Picture, readPicture } from "../board/picture";
import type { FenEditor } from "./editor";
import { ERASER, pieceAfter } from "./state";

/** Any piece may go anywhere, but not to or from a pocket. */
function setupMode(editor: FenEditor, { cells }: Picture): BoardMode {
  const pieceOn = (square: string): string | undefined =>
    pieceAfter(editor.state.edits, square, (name) => cells.get(name)?.piece);
  const remove = (square: string): unknown => pieceOn(square) && editor.edit({ type: "remove", square });

  return {
    moveKey: String(editor.state.interruptions),
    canLift: (square) => isOnBoard(square) && pieceOn(square) !== undefined,
    movesBetween: (from, to) =>
      pieceOn(from)
        ? [{ make: () => (isOnBoard(to) ? editor.edit({ type: "move", from, to }) : remove(from)) }]
        : [],
    onChoose(square) {
      const { tool } = editor.state;
      if (!isOnBoard(square)) return true;
      if (!tool) return false;
      if (tool === ERASER || tool === pieceOn(square)) remove(square);
      else void editor.edit({ type: "put", piece: tool, square });
      return true;
    },
    onRemove: remove,
    onKey(key, square) {
      const isPiece = editor.state.report?.setup?.pieces.some(({ letter }) => letter === key) === true;
      if (isPiece && isOnBoard(square)) void editor.edit({ type: "put", piece: key, square });
      return isPiece;
    },
  };
}

function labelOf({ checks }: FenReport): string {
  const marked = [...new Set(checks.flatMap(({ squares }) => squares))];
  const name = marked.length > 0 ? `Board, with ${marked.join(", ")} marked` : "Board";
  return `${name}. A FEN letter fills a square, and Delete empties it.`;
}

export function SetupBoard({
  editor,
  report,
  svg,
}: {
  editor: FenEditor;
  report: FenReport;
  svg: string;
}): VNode {
  const picture = useMemo(() => readPicture(svg), [svg]);
  return <Board svg={svg} label={labelOf(report)} mode={setupMode(editor, picture)} />;
}
