import {
  type CodeAction,
  commands,
  Disposable,
  env,
  Range,
  Selection,
  type TextEditor,
  TextEditorRevealType,
  Uri,
  window,
  workspace,
} from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import {
  BOARD_REQUEST,
  type BoardView,
  LINE_REQUEST,
  NEIGHBOUR_REQUEST,
  type PlaceParams,
  REFACTORING_KIND,
} from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { writeEdits } from "./write-edits";

/** Each refactoring, with what to say where it has nothing to do. */
const NOTHING_TO_DO = {
  promoteVariation: "Put the cursor in a variation, in a game without syntax errors.",
  deleteVariation: "Put the cursor in a variation, in a game without syntax errors.",
  stripComments: "There are no comments here.",
  stripClocks: "There are no clock times here.",
  stripVariations: "There are no whole variations here, in a game without syntax errors.",
  addOpening: "No game here lacks an ECO or Opening tag that can be added.",
  newGameFromPosition: "The moves up to the cursor cannot be played.",
};

const NOTICE_MS = 4000;
const tell = (message: string): void => void window.showInformationMessage(message);

class EditorCommands {
  constructor(
    private readonly client: BaseLanguageClient,
    private readonly guard: EncodingGuard,
    private readonly editor: TextEditor,
  ) {}

  private get cursor(): PlaceParams {
    const { document, selection } = this.editor;
    return this.client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
  }

  /** Short of the cursor, the board is not the one that was asked for. */
  private async board(): Promise<BoardView | undefined> {
    const view = await this.client.sendRequest(BOARD_REQUEST, this.cursor);
    if (view?.fen && !(view.problem && this.editor.document.languageId === "pgn")) return view;
    tell("There is no position at the cursor. An error before it may be the cause.");
    return undefined;
  }

  private async copy(text: string, what: string): Promise<void> {
    await env.clipboard.writeText(text);
    window.setStatusBarMessage(`Copied the ${what}`, NOTICE_MS);
  }

  async copyFen(): Promise<void> {
    const fen = (await this.board())?.fen;
    if (fen) await this.copy(fen, "FEN");
  }

  async copyLine(): Promise<void> {
    const line = await this.client.sendRequest(LINE_REQUEST, this.cursor);
    if (line) await this.copy(line, "moves");
    else tell("No legal moves lead to the cursor.");
  }

  /** Another extension, or a key binding, can name the file. */
  async saveDiagram(target: unknown): Promise<void> {
    const svg = (await this.board())?.svg;
    if (!svg) return;
    const { uri, isUntitled } = this.editor.document;
    const defaultUri = isUntitled ? undefined : Uri.joinPath(uri, "..", "diagram.svg");
    const chosen =
      target instanceof Uri && target.path.endsWith(".svg")
        ? target
        : await window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
    if (chosen) await workspace.fs.writeFile(chosen, new TextEncoder().encode(`${svg}\n`));
  }

  async goToGame(step: 1 | -1): Promise<void> {
    const place = await this.client.sendRequest(NEIGHBOUR_REQUEST, { ...this.cursor, step });
    if (!place) return;
    this.editor.selection = new Selection(place.line, place.character, place.line, place.character);
    this.editor.revealRange(this.editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Applies the first code action of a kind, for the selection or the whole file. False if nothing was changed. */
  private async apply(kind: string, otherwise: string, isForFile = false): Promise<boolean> {
    const { document } = this.editor;
    // Just after opening, the server offers nothing yet, and the text may be about to be reopened.
    await Promise.all([this.client.start(), this.guard.whenChecked(document)]);
    if (!(await this.guard.allowsEdit(document))) return false;
    const range = isForFile
      ? document.validateRange(new Range(0, 0, document.lineCount, 0))
      : this.editor.selection;
    const { version } = document;
    const [action] = await commands.executeCommand<CodeAction[]>(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      kind,
    );
    const isCurrent = document.version === version;
    if (isCurrent && action?.edit && (await writeEdits(this.editor, action.edit.get(document.uri))))
      return true;
    tell(
      isCurrent && !action?.edit
        ? otherwise
        : "Nothing was done: the text changed meanwhile, or is read-only.",
    );
    return false;
  }

  async fixAll(): Promise<void> {
    await this.apply("source.fixAll.pgn", "There is nothing here that has a safe fix.");
  }

  async addOpeningsToFile(): Promise<void> {
    await this.apply(`${REFACTORING_KIND}.addOpening`, NOTHING_TO_DO.addOpening, true);
  }

  async refactor(name: string, otherwise: string): Promise<void> {
    const isDone = await this.apply(`${REFACTORING_KIND}.${name}`, otherwise);
    if (isDone && name === "newGameFromPosition") await this.goToGame(1);
  }
}

export function registerEditing(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  const register = (
    name: string,
    run: (editor: EditorCommands, argument: unknown) => Promise<void>,
  ): Disposable =>
    commands.registerCommand(
      `pgn.${name}`,
      (argument: unknown) =>
        window.activeTextEditor && run(new EditorCommands(client, guard, window.activeTextEditor), argument),
    );
  return Disposable.from(
    register("fixAll", (editor) => editor.fixAll()),
    register("addOpeningsToFile", (editor) => editor.addOpeningsToFile()),
    register("copyFen", (editor) => editor.copyFen()),
    register("copyLine", (editor) => editor.copyLine()),
    register("saveDiagram", (editor, target) => editor.saveDiagram(target)),
    register("nextGame", (editor) => editor.goToGame(1)),
    register("previousGame", (editor) => editor.goToGame(-1)),
    ...Object.entries(NOTHING_TO_DO).map(([name, otherwise]) =>
      register(name, (editor) => editor.refactor(name, otherwise)),
    ),
  );
}
