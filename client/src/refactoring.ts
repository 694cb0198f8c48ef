// The commands that rewrite games in place: the refactorings, and applying all safe fixes.
import { type CodeAction, commands, Disposable, Range, type TextEdit, window } from "vscode";
import type { BaseLanguageClient, Middleware } from "vscode-languageclient";
import { REFACTOR_REQUEST, REFACTORING_KIND } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { currentFocus, type Focus, focusInChess, focusInOneGame, focusInPgn } from "./focus";
import { goToGame } from "./navigation";
import { tell } from "./notices";
import { writeEdits } from "./write-edits";

const NO_VARIATION = "Put the cursor in a variation, in a game without syntax errors.";
const CHANGED = "Nothing was done: the text changed meanwhile, or is read-only.";

/** The refactorings that work at one cursor, with what to say where there is nothing to do. */
const AT_CURSOR = {
  promoteVariation: NO_VARIATION,
  deleteVariation: NO_VARIATION,
  newGameFromPosition: "The moves up to the cursor cannot be played.",
};

/** Those that take every selection. `done` is followed by the number of games. */
const IN_SELECTIONS = {
  stripComments: { done: "Stripped the comments from", otherwise: "There are no comments here." },
  stripClocks: { done: "Stripped the clock times from", otherwise: "There are no clock times here." },
  stripVariations: {
    done: "Stripped the variations from",
    otherwise: "There are no whole variations here, in a game without syntax errors.",
  },
  addOpening: {
    done: "Added opening tags to",
    otherwise: "No game here lacks an ECO or Opening tag that can be added.",
  },
};

const wholeText = ({ document }: Focus): Range =>
  document.validateRange(new Range(0, 0, document.lineCount, 0));

/** The light bulb tells the server of one selection only. Where there are more, its refactorings run our commands. */
export const refactorAllSelections: Middleware["provideCodeActions"] = async (
  document,
  range,
  context,
  token,
  next,
) => {
  const editor = window.activeTextEditor;
  const hasSeveral = editor?.document === document && editor.selections.length > 1;
  const actions = await next(document, range, context, token);
  if (!hasSeveral) return actions;
  for (const action of actions ?? []) {
    if (!("kind" in action) || !action.kind?.value.startsWith(REFACTORING_KIND)) continue;
    action.edit = undefined;
    action.command = { title: action.title, command: action.kind.value.replace(REFACTORING_KIND, "pgn") };
  }
  return actions;
};

export function registerRefactoring(client: BaseLanguageClient, guard: EncodingGuard): Disposable {
  /** Writes the edits that `ask` gets from the server, and gives its answer. Undefined if nothing was written. */
  async function rewrite<Answer extends { edits: TextEdit[] }>(
    focus: Focus,
    otherwise: string,
    ask: () => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    const { document } = focus;
    // Just after opening, the server offers nothing yet, and the text may be about to be reopened.
    await Promise.all([client.start(), guard.whenChecked(document)]);
    if (!(await guard.allowsEdit(document))) return undefined;
    const { version } = document;
    const answer = await ask();
    if (document.version !== version) return void tell(CHANGED);
    if (!answer?.edits.length) return void tell(otherwise);
    const editor = await focus.showText();
    const isWritten = document.version === version && (await writeEdits(editor, answer.edits));
    return isWritten ? answer : void tell(CHANGED);
  }

  /** Gives the number of games that it changed. */
  async function refactor(
    focus: Focus,
    name: string,
    ranges: readonly Range[],
    otherwise: string,
  ): Promise<number> {
    const { code2ProtocolConverter: toProtocol, protocol2CodeConverter: toCode } = client;
    const textDocument = toProtocol.asTextDocumentIdentifier(focus.document);
    const written = await rewrite(focus, otherwise, async () => {
      const result = await client
        .sendRequest(REFACTOR_REQUEST, { textDocument, name, ranges: toProtocol.asRanges(ranges) })
        .catch(() => null);
      return result ? { ...result, edits: await toCode.asTextEdits(result.edits) } : undefined;
    });
    return written?.gameCount ?? 0;
  }

  async function atCursor(name: keyof typeof AT_CURSOR): Promise<void> {
    const focus = focusInOneGame();
    const count = focus && (await refactor(focus, name, focus.selections, AT_CURSOR[name]));
    if (count && name === "newGameFromPosition") await goToGame(client, focus, 1);
  }

  async function inSelections(name: keyof typeof IN_SELECTIONS, isForFile = false): Promise<void> {
    const focus = focusInPgn();
    if (!focus) return;
    const { done, otherwise } = IN_SELECTIONS[name];
    const ranges = isForFile ? [wholeText(focus)] : focus.selections;
    const count = await refactor(focus, name, ranges, otherwise);
    // The change to one game at the cursor is plain to see.
    if (count > 1 || (count === 1 && (isForFile || ranges.length > 1)))
      tell(`${done} ${count.toLocaleString("en")} game${count === 1 ? "" : "s"}.`);
  }

  async function fixAll(): Promise<void> {
    const current = currentFocus();
    const focus = current?.document.languageId === "markdown" ? current : focusInChess();
    if (!focus) return;
    const { uri } = focus.document;
    await rewrite(focus, "There is nothing here that has a safe fix.", async () => {
      const actions = await commands.executeCommand<CodeAction[]>(
        "vscode.executeCodeActionProvider",
        uri,
        wholeText(focus),
        "source.fixAll.pgn",
      );
      return { edits: actions.at(0)?.edit?.get(uri) ?? [] };
    });
  }

  const namesIn = <Table extends object>(table: Table): (keyof Table)[] =>
    Object.keys(table) as (keyof Table)[];
  return Disposable.from(
    commands.registerCommand("pgn.fixAll", fixAll),
    commands.registerCommand("pgn.addOpeningsToFile", () => inSelections("addOpening", true)),
    ...namesIn(AT_CURSOR).map((name) => commands.registerCommand(`pgn.${name}`, () => atCursor(name))),
    ...namesIn(IN_SELECTIONS).map((name) =>
      commands.registerCommand(`pgn.${name}`, () => inSelections(name)),
    ),
  );
}
