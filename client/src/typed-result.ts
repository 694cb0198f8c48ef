// VS Code drops an on-type edit if another key comes before the answer, so a quick typist or a busy server would get
// another text. Here the edits are made however late they come, at the places where their text has moved to.
import { type TextDocument, type TextEditor, window, workspace } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { type PlacedEdit, type TextPosition, TYPING_REQUEST } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { editsAfter } from "./late-edits";
import { isLone } from "./lone-game/documents";
import { writeEdits } from "./write-edits";

interface Change {
  /** Of the text after it. */
  version: number;
  edits: PlacedEdit[];
  isUndoOrRedo: boolean;
}

/** The editor refuses edits if a key gets in first, and then they are moved again. */
async function writeLate(editor: TextEditor, edits: PlacedEdit[], since: () => Change[]): Promise<void> {
  const { document } = editor;
  for (let tried = -1; tried !== document.version;) {
    tried = document.version;
    if (since().some(({ isUndoOrRedo }) => isUndoOrRedo)) return;
    const moved = editsAfter(
      edits,
      since().flatMap((change) => change.edits),
    );
    if (!moved || (await writeEdits(editor, tried, moved))) return;
  }
}

export class TypedResults {
  /** Answers are written one at a time, since the next one may be for the same result. */
  private written: Promise<unknown> = Promise.resolve();

  constructor(private readonly guard: EncodingGuard) {}

  async afterTyping(
    client: BaseLanguageClient,
    document: TextDocument,
    position: TextPosition,
  ): Promise<void> {
    const editor = window.activeTextEditor;
    if (editor?.document !== document || isLone(document)) return;
    const changes: Change[] = [];
    const listener = workspace.onDidChangeTextDocument(({ document: changed, contentChanges, reason }) => {
      if (changed !== document) return;
      const edits = contentChanges.map(({ range, text }) => ({ range, newText: text }));
      changes.push({ version: document.version, edits, isUndoOrRedo: reason !== undefined });
    });
    try {
      const [answer, isAllowed] = await Promise.all([
        client.sendRequest(TYPING_REQUEST, { textDocument: { uri: document.uri.toString() }, position }),
        this.guard.allowsEdit(document, false),
      ]);
      if (!answer?.edits.length || !isAllowed) return;
      const since = (): Change[] => changes.filter(({ version }) => version > answer.version);
      const write = (): Promise<void> => writeLate(editor, answer.edits, since);
      await (this.written = this.written.then(write, write));
    } finally {
      listener.dispose();
    }
  }
}
