import { workspace } from "vscode";
import {
  type CodeActionParams,
  CodeActionRequest,
  CompletionRequest,
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  type Middleware,
  WillSaveTextDocumentWaitUntilRequest,
} from "vscode-languageclient";
import { isLone } from "../lone-game/documents";
import type { EncodingGuard } from "./guard";
import { checkRename } from "./rename";

/** The requests whose answers are edits, and whether it is the user who asks. */
const EDITING_REQUESTS = new Map<string, boolean>([
  [CodeActionRequest.method, false],
  [CompletionRequest.method, false],
  [WillSaveTextDocumentWaitUntilRequest.method, false],
  [DocumentFormattingRequest.method, true],
  [DocumentRangeFormattingRequest.method, true],
]);

/** Answers null where the server would offer edits to a misread document, or to a lone game. */
export function withholdEdits(guard: EncodingGuard): Middleware {
  return {
    async provideRenameEdits(document, position, newName, token, next) {
      const edit = await next(document, position, newName, token);
      if (edit) await checkRename(guard, document, edit);
      return edit;
    },
    async sendRequest(type, params, token, next) {
      const explains = EDITING_REQUESTS.get(typeof type === "string" ? type : type.method);
      if (explains === undefined) return next(type, params, token);
      const { uri } = (params as Pick<CodeActionParams, "textDocument">).textDocument;
      const document = workspace.textDocuments.find((open) => open.uri.toString() === uri);
      // The request goes out at once, so that no later change to the text overtakes it.
      const [answer, isAllowed] = await Promise.all([
        next(type, params, token),
        !document || (!isLone(document) && guard.allowsEdit(document, explains)),
      ]);
      return isAllowed ? answer : (null as typeof answer);
    },
  };
}
