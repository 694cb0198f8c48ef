import { commands, type TextDocument } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { ACTION_REQUEST, type PreviewAction, type TextPosition } from "../../../server/src/protocol";
import type { EncodingGuard } from "../encoding/guard";
import { isLone, READ_ONLY } from "../lone-game/documents";
import { writeEdits } from "../write-edits";
import type { Cursor } from "./cursor";
import type { FileCommand, Outcome, Source } from "./messages";

const STALE: Outcome = { refusal: "Nothing was written: the text has changed." };

export function sourceOf({ document, position: { line, character } }: Cursor): Source {
  return { uri: document.uri.toString(), version: document.version, position: { line, character } };
}

const lengthOf = (document: TextDocument): number =>
  document.offsetAt(document.lineAt(document.lineCount - 1).range.end);

/** Does to the text what is asked on the board. */
export class Actions {
  /**
   * Where undo and redo of the board's own edits take the cursor, which the editor does not know. An edit is
   * recognised by the lengths of the text before and after it.
   */
  private readonly places = new Map<string, TextPosition>();

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly guard: EncodingGuard,
    private readonly cursor: Cursor,
  ) {}

  /** Carries out a gesture, unless the text is no longer what it was meant for. */
  async act(
    action: PreviewAction,
    { uri, version, position }: Source = sourceOf(this.cursor),
  ): Promise<Outcome> {
    const { client, guard, cursor } = this;
    const { document } = cursor;
    const isCurrent = (): boolean => cursor.document.uri.toString() === uri && document.version === version;
    if (!isCurrent()) return STALE;
    const result = await client.sendRequest(ACTION_REQUEST, { textDocument: { uri }, position, action });
    if (!result || result.refusal)
      return { refusal: result?.refusal ?? "That cannot be done here.", field: result?.field };
    if (result.edits.length > 0) {
      if (isLone(document)) return { refusal: READ_ONLY };
      if (!(await guard.allowsEdit(document)))
        return { refusal: "Nothing was written: the file is open in the wrong encoding." };
      const editor = await cursor.showText();
      if (!isCurrent()) return STALE;
      const before = lengthOf(document);
      if (!(await writeEdits(editor, version, result.edits)))
        return isCurrent() ? { refusal: "Nothing was written: the file is read-only." } : STALE;
      this.places.set(`undo ${uri} ${lengthOf(document)} ${before}`, position);
      this.places.set(`redo ${uri} ${before} ${lengthOf(document)}`, result.cursor);
    }
    // Leaving a box by a click in the text writes what was typed, and that click has the last word.
    if (
      (action.type !== "comment" && action.type !== "tags") ||
      cursor.position.isEqual(client.protocol2CodeConverter.asPosition(position))
    )
      cursor.moveTo(result.cursor, action.type === "goToGame" || action.type === "newGame");
    return { taken: result.taken, reached: { uri, version: document.version, position: result.cursor } };
  }

  /** Only the editor that has the focus can undo, so it is given the focus, which the page then takes back. */
  async runFileCommand(command: FileCommand): Promise<void> {
    const { cursor } = this;
    const { document } = cursor;
    // Only its editor can save an untitled text and stay open on the new file.
    if (command === "save" && !document.isUntitled) return void (await document.save());
    const before = lengthOf(document);
    const editor = await cursor.showText(true);
    await commands.executeCommand(command === "save" ? "workbench.action.files.save" : command);
    if (command === "save") return;
    cursor.follow(editor);
    const place = this.places.get(`${command} ${document.uri.toString()} ${before} ${lengthOf(document)}`);
    if (place) cursor.moveTo(place);
  }
}
