import { type Range, type TextDocument, ThemeColor, window } from "vscode";

/** Marks the board's move in the text, whose cursor is not drawn while the board has the focus. */
export class CurrentMove {
  private readonly decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor("editor.wordHighlightStrongBackground"),
    outline: "1px solid",
    outlineColor: new ThemeColor("focusBorder"),
    borderRadius: "2px",
  });

  mark(document?: TextDocument, range?: Range): void {
    for (const visible of window.visibleTextEditors)
      visible.setDecorations(this.decoration, visible.document === document && range ? [range] : []);
  }

  dispose(): void {
    this.decoration.dispose();
  }
}
