import { type Disposable, EventEmitter } from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { INDEX_CHANGED } from "../../server/src/protocol";

const changes = new EventEmitter<void>();
let isListening = false;

/** The client keeps one handler for each notification, and several panels need this one. */
export function onIndexChange(client: BaseLanguageClient, listener: () => unknown): Disposable {
  if (!isListening) client.onNotification(INDEX_CHANGED, () => changes.fire());
  isListening = true;
  return changes.event(listener);
}
