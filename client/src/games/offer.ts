// A file that is too large for VS Code can still be browsed in the Games view.
import { commands, type Disposable, type Tab, TabInputText, type Uri, window, workspace } from "vscode";
import { plainMessage } from "../../../server/src/protocol";
import { largestShown } from "../large-files";
import { nameOf } from "./scopes";

export const isPgnPath = ({ path }: Uri): boolean => /\.pgn$/i.test(path);

/** Says why something cannot be done to a large file, with a button that lists its games. */
export async function offerGames(uri: Uri, message: string): Promise<void> {
  if (await window.showInformationMessage(plainMessage(message), "Show Games"))
    await commands.executeCommand("pgn.showGames", uri);
}

/** Each file is offered once in a window. */
export function offerForLargeTabs(): Disposable {
  const offered = new Set<string>();
  async function consider({ input }: Pick<Tab, "input">): Promise<void> {
    if (!(input instanceof TabInputText) || !isPgnPath(input.uri)) return;
    const { uri } = input;
    const stat = await workspace.fs.stat(uri).then(undefined, () => undefined);
    if (!stat || stat.size <= largestShown() || offered.has(uri.toString())) return;
    offered.add(uri.toString());
    await offerGames(
      uri,
      `${nameOf(uri)} is too large to open as usual. You can browse and search its games in a list.`,
    );
  }
  // Its tab may be what the window started with.
  void consider({ input: window.tabGroups.activeTabGroup.activeTab?.input });
  return window.tabGroups.onDidChangeTabs(({ opened, changed }) => {
    // A tab in preview that gets another file only changes.
    for (const tab of [...opened, ...changed]) if (tab.isActive && !tab.isDirty) void consider(tab);
  });
}
