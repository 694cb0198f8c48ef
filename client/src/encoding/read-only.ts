import { commands, languages, type TextDocument, window } from "vscode";

/** Keeps typing and saving out of some documents. The editor's commands for that reach only the one in front. */
export class ReadOnlyLock {
  private readonly locked = new Set<string>();

  constructor(private readonly needsLock: (document: TextDocument) => boolean) {}

  /** Call it whenever the need or the document in front changes. */
  async update(): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document) return;
    const uri = document.uri.toString();
    const isNeeded = this.needsLock(document);
    if (isNeeded === this.locked.has(uri)) return;
    if (isNeeded) this.locked.add(uri);
    else this.locked.delete(uri);
    await commands.executeCommand(
      `workbench.action.files.${isNeeded ? "set" : "reset"}ActiveEditorReadonlyInSession`,
    );
    // An editor that was read-only has no light bulb until the list of providers changes.
    if (!isNeeded)
      languages.registerCodeActionsProvider(document.languageId, { provideCodeActions: () => [] }).dispose();
  }
}
