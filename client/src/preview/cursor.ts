import {
  commands,
  Disposable,
  Position,
  Selection,
  type Tab,
  TabInputText,
  TextEditorRevealType,
  Uri,
  ViewColumn,
  window,
  workspace,
  type TextDocument,
  type TextEditor,
  type WebviewPanel,
} from "vscode";
import type { TextPosition } from "../../../server/src/protocol";
import { focusInEditor, registerView } from "../focus";
import { isChessDocument } from "../languages";

/** After a reload, the document may have no editor yet. */
export interface Start {
  document: TextDocument;
  position: Position;
  editor?: TextEditor;
}

/**
 * The place that the preview shows. It is kept here because `TextEditor.selection` falls back
 * to earlier values while the workbench confirms a quick run of moves.
 */
export class Cursor {
  document: TextDocument;
  position: Position;
  private editor: TextEditor | undefined;
  private unconfirmed: Position[] = [];
  private readonly listeners: Disposable;

  constructor(
    start: Start,
    private readonly onChange: () => void,
    private readonly panel: WebviewPanel,
  ) {
    this.document = start.document;
    this.position = start.position;
    this.editor = start.editor;
    this.listeners = Disposable.from(
      registerView(panel, this),
      window.onDidChangeActiveTextEditor((active) => {
        if (active && isChessDocument(active.document)) this.follow(active);
      }),
      window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
        if (textEditor === this.editor) this.selectionChanged(selections[0].active);
      }),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.document && contentChanges.length > 0) onChange();
      }),
      workspace.onDidCloseTextDocument((document) => {
        if (document === this.document) onChange();
      }),
      // Choosing another language closes a document and opens it again.
      workspace.onDidOpenTextDocument((document) => {
        const active = window.activeTextEditor;
        if (active?.document === document && isChessDocument(document)) this.follow(active);
      }),
    );
  }

  follow(editor: TextEditor): void {
    this.startAt(focusInEditor(editor));
  }

  startAt({ editor, document, position }: Start): void {
    this.editor = editor;
    this.document = document;
    this.position = position;
    this.unconfirmed = [];
    this.onChange();
  }

  moveTo({ line, character }: TextPosition, isFar = false): void {
    const target = new Position(line, character);
    if (target.isEqual(this.position)) return;
    this.position = target;
    // An editor behind another tab cannot be moved; the board then steps alone.
    this.editor = this.visibleEditor;
    if (this.editor) {
      this.unconfirmed.push(target);
      const selection = new Selection(target, target);
      this.editor.selection = selection;
      this.editor.revealRange(selection, isFar ? TextEditorRevealType.InCenter : undefined);
    }
    this.onChange();
  }

  get visibleEditor(): TextEditor | undefined {
    const editors = window.visibleTextEditors.filter(({ document }) => document === this.document);
    return editors.find((editor) => editor === this.editor) ?? editors[0];
  }

  /** An editor for the text. One that is hidden comes to the front, but never over the board. */
  async showText(takesFocus = false): Promise<TextEditor> {
    const visible = this.visibleEditor;
    if (visible && !takesFocus) return visible;
    const { document, position } = this;
    const others = window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== this.panel.viewColumn);
    const isOwn = ({ input }: Tab): boolean =>
      input instanceof TabInputText && input.uri.toString() === document.uri.toString();
    const viewColumn =
      visible?.viewColumn ??
      (others.find(({ tabs }) => tabs.some(isOwn)) ?? others.at(0))?.viewColumn ??
      ViewColumn.Beside;
    const selection = new Selection(position, position);
    return (this.editor = await window.showTextDocument(document, {
      viewColumn,
      selection,
      preserveFocus: !takesFocus,
    }));
  }

  /** Goes to a place in any file, which opens where the text was. */
  async open(uri: string, { line, character }: TextPosition): Promise<void> {
    const { viewColumn } = await this.showText();
    const selection = new Selection(line, character, line, character);
    // Opened through the API, a file would stay open for minutes after its tab is closed.
    await commands.executeCommand("vscode.open", Uri.parse(uri), {
      viewColumn,
      selection,
      preserveFocus: true,
    });
    const editor = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri);
    if (!editor) return;
    editor.revealRange(selection, TextEditorRevealType.InCenterIfOutsideViewport);
    this.follow(editor);
    this.moveTo({ line, character });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private selectionChanged(position: Position): void {
    const confirmed = this.unconfirmed.findIndex((target) => target.isEqual(position));
    if (confirmed >= 0) {
      this.unconfirmed.splice(0, confirmed + 1);
      return;
    }
    this.unconfirmed = [];
    this.position = position;
    this.onChange();
  }
}
