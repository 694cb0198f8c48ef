import { commands, Selection, Uri, type WebviewPanel, window, workspace } from "vscode";
import {
  GAME_BOARD_REQUEST,
  GAME_LIST_RELEASED,
  GAME_LIST_REQUEST,
  GAME_LOCATION_REQUEST,
  GAME_ROWS_REQUEST,
  type GameActionName,
  type GameList,
  type GameListParams,
  type GameLocation,
  QUERY_COMPLETION_REQUEST,
} from "../../../server/src/protocol";
import { onIndexChange } from "../index-changes";
import { Panel, type PanelContext } from "../panel";
import { readSettings, SECTION } from "../preview/settings";
import type { Handlers } from "../ui/messages";
import { runGameAction, undoGameAction } from "./actions";
import type { GamesRequests, GamesUpdate, MenuChoice, Start } from "./messages";

/** These can take minutes, and the user may be typing elsewhere by their end. */
const LONG_ACTIONS: GameActionName[] = ["copy", "export", "merge"];

/** Passes the page's requests on, and sees to it that the server keeps no list that the page has lost. */
export class GamesPanel {
  private readonly panel: Panel<GamesRequests, GamesUpdate>;
  /** How many need each list: the page, and an action that is under way. */
  private readonly holders = new Map<number, number>();
  private readonly pageLists = new Set<number>();
  private hasMissedChange = false;

  constructor(
    view: WebviewPanel,
    private readonly context: PanelContext,
    private start: Start,
  ) {
    this.panel = new Panel(view, context, "games", this.handlers());
    this.panel.own(
      onIndexChange(context.client, () => this.tellOfChange()),
      view.onDidChangeViewState(() => this.hasMissedChange && this.tellOfChange()),
      workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration(SECTION) && this.tellColors(),
      ),
      { dispose: () => this.releasePageLists() },
    );
  }

  reveal(start: Start): void {
    this.start = start;
    this.panel.view.reveal();
    this.panel.tell({ type: "start", ...start });
  }

  choose(name: MenuChoice): void {
    this.panel.tell({ type: "menu", name });
  }

  private handlers(): Handlers<GamesRequests> {
    const { client } = this.context;
    return {
      ready: () => {
        this.releasePageLists();
        this.tellColors();
        this.panel.tell({ type: "start", ...this.start });
      },
      list: (params) => this.list(params),
      count: async (params) => {
        const { id, count } = await client.sendRequest(GAME_LIST_REQUEST, params);
        await client.sendNotification(GAME_LIST_RELEASED, { list: id });
        return count;
      },
      release: (list) => this.releasePageList(list),
      rows: (params) => client.sendRequest(GAME_ROWS_REQUEST, params),
      board: (params) => client.sendRequest(GAME_BOARD_REQUEST, params),
      complete: (params) =>
        this.panel.newest("complete", (token) => client.sendRequest(QUERY_COMPLETION_REQUEST, params, token)),
      open: async (params) => {
        const location = await client.sendRequest(GAME_LOCATION_REQUEST, params);
        if (location) await this.open(location);
        return location !== null;
      },
      act: async (name, selection) => {
        this.hold(selection.list, 1);
        await runGameAction(name, selection).finally(() => this.hold(selection.list, -1));
        if (!LONG_ACTIONS.includes(name)) this.takeKeys();
      },
      undo: () => undoGameAction().then(() => this.takeKeys()),
      remember: (state) => {
        this.start = state;
        this.panel.view.title = `Games: ${state.scopes[state.chosen].name}`;
      },
    };
  }

  private list(params: GameListParams): Promise<GameList | { failure: string } | undefined> {
    return this.panel.newest("list", async (token) => {
      try {
        const list = await this.context.client.sendRequest(GAME_LIST_REQUEST, params, token);
        this.pageLists.add(list.id);
        this.hold(list.id, 1);
        if (token.isCancellationRequested) this.releasePageList(list.id);
        return list;
      } catch (error) {
        return { failure: error instanceof Error ? error.message : String(error) };
      }
    });
  }

  /** A dialog gives the focus back to the frame around the page, where Ctrl+Z would undo the typing of the query. */
  private takeKeys(): void {
    if (this.panel.isVisible && this.panel.view.active) this.panel.view.reveal();
  }

  private hold(list: number, change: 1 | -1): void {
    const count = (this.holders.get(list) ?? 0) + change;
    if (count > 0) return void this.holders.set(list, count);
    this.holders.delete(list);
    const { client } = this.context;
    if (client.isRunning()) client.sendNotification(GAME_LIST_RELEASED, { list }).catch(() => undefined);
  }

  private releasePageList(list: number): void {
    if (this.pageLists.delete(list)) this.hold(list, -1);
  }

  private releasePageLists(): void {
    for (const list of this.pageLists) this.releasePageList(list);
  }

  /** Where that text is already in sight, or else in front of the view. */
  private async open({ uri, position: { line, character } }: GameLocation): Promise<void> {
    const editor = window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri);
    // Opened through the API, a file would stay open for minutes after its tab is closed.
    await commands.executeCommand("vscode.open", Uri.parse(uri), {
      viewColumn: editor?.viewColumn ?? this.panel.view.viewColumn,
      selection: new Selection(line, character, line, character),
    });
  }

  /** A hidden view costs nothing while the user types. */
  private tellOfChange(): void {
    this.hasMissedChange = !this.panel.isVisible;
    if (this.panel.isVisible) this.panel.tell({ type: "changed" });
  }

  private tellColors(): void {
    this.panel.tell({ type: "colors", colors: readSettings().colors });
  }
}
