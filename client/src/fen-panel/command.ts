import { commands, Disposable, ViewColumn, window } from "vscode";
import { currentFocus } from "../focus";
import type { PanelContext } from "../panel";
import { FenPanel } from "./fen-panel";
import { initialInput, variantSetting } from "./initial-input";

/** There is one panel. Running the command again refills it, unless there is nothing to fill it with. */
export function registerFenPanel(context: PanelContext): Disposable {
  let shown: FenPanel | undefined;

  const command = commands.registerCommand("pgn.validateFen", async () => {
    const focus = currentFocus();
    const { text, variant } = focus
      ? await initialInput(focus, context.client)
      : { variant: variantSetting() };
    if (shown && !shown.panel.isClosed) return shown.reveal(text === undefined ? text : { text, variant });
    const column = focus ? ViewColumn.Beside : ViewColumn.Active;
    const view = window.createWebviewPanel("pgn.validateFen", "Validate FEN", column, {
      // The page holds the history of a position that is being set up.
      retainContextWhenHidden: true,
    });
    shown = new FenPanel(view, context, { text: text ?? "", variant });
  });
  return Disposable.from(command, { dispose: () => shown?.panel.view.dispose() });
}
