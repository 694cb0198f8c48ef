import type { VNode } from "preact";
import type { PreviewView } from "../../../../server/src/protocol";
import { Board } from "../board/board";
import { type BoardMode, playingMode } from "../board/mode";
import { EvaluationBar } from "./engine";
import type { Preview } from "./preview";
import { gameIdOf, moveToReplace } from "./state";

/** Moves and drawings go into the text. A read-only one refuses them, but follows the moves that it has. */
function editingMode(preview: Preview, view: PreviewView): BoardMode {
  return {
    ...playingMode(view, ({ san }) =>
      preview.actOnShown({ type: "play", san, replaces: moveToReplace(preview.state) }),
    ),
    onDraw: view.isEditable
      ? (from, to, ink) => preview.actOnShown({ type: "draw", from, to, ink })
      : undefined,
  };
}

/** The board, with the engine's bar beside it. */
export function Stage({ preview, view }: { preview: Preview; view: PreviewView }): VNode {
  const { shown, svg, engine } = preview.state;
  return (
    <div id="stage">
      {svg && (
        <Board
          svg={svg}
          label={`Board: ${view.caption}`}
          mode={view.tools && editingMode(preview, view)}
          arrow={engine?.isStale ? undefined : engine?.view.arrow}
          colors={shown?.colors}
          isStale={!view.svg}
          slideKey={`${shown?.flipped} ${gameIdOf(shown)}`}
        />
      )}
      {svg && shown?.showsEngine && <EvaluationBar view={engine?.view} />}
    </div>
  );
}
