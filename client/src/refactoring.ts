// The commands that rewrite games in place: the refactorings, and applying all safe fixes.
import { type CodeAction, commands, Disposable, Range, window } from "vscode";
import type { BaseLanguageClient, Middleware } from "vscode-languageclient";
import { type PlacedEdit, REFACTOR_REQUEST, REFACTORING_KIND } from "../../server/src/protocol";
import type { EncodingGuard } from "./encoding/guard";
import { currentFocus, type Focus, focusInChess, focusInOneGame, focusInPgn, placeOf } from "./focus";
import { goToGame } from "./navigation";
import { tell } from "./notices";
import { mayEdit, writeEdits } from "./write-edits";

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
  async function rewrite<Answer extends { edits: PlacedEdit[] }>(
    focus: Focus,
    otherwise: string,
    ask: () => Promise<Answer | null>,
  ): Promise<Answer | undefined> {
    const { document } = focus;
    if (!(await mayEdit(client, guard, document))) return undefined;
    const { version } = document;
    const answer = await ask();
    if (document.version !== version) return void tell(CHANGED);
    if (!answer?.edits.length) return void tell(otherwise);
    return (await writeEdits(await focus.showText(), version, answer.edits)) ? answer : void tell(CHANGED);
  }

  /** Gives the number of games that it changed. */
  async function refactor(
    focus: Focus,
    name: string,
    ranges: readonly Range[],
    otherwise: string,
  ): Promise<number> {
    const params = { ...placeOf(focus), name, ranges: client.code2ProtocolConverter.asRanges(ranges) };
    const written = await rewrite(focus, otherwise, () =>
      client.sendRequest(REFACTOR_REQUEST, params).catch(() => null),
    );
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
