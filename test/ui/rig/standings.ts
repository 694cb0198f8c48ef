import { openPage, part, tell } from "./page";
import { client, openFile } from "./preview";

/** The standings' panel and the editor, over the real server. */
class FakeStandings {
  position = { line: 0, character: 0 };
  /** The first line of each game that the page has opened. */
  opened = [];

  constructor(private readonly uri) {}

  /** Puts the cursor after `needle`. */
  click(needle) {
    this.position = client.rangeOf(this.uri, needle).end;
    return this.refresh();
  }

  async replace(needle, newText) {
    await client.apply(this.uri, [{ range: client.rangeOf(this.uri, needle), newText }]);
    await this.refresh();
  }

  handlers = {
    ready: () => this.refresh(),
    openGame: ({ line }) => void this.opened.push(line),
  };

  private async refresh() {
    const { uri, position } = this;
    await tell({ view: await client.request("pgn/standings", { textDocument: { uri }, position }) });
  }
}

export async function openStandings(text, size) {
  const panel = new FakeStandings(await openFile(text));
  await openPage("standings", panel.handlers, size);
  await part("#summary:not(:empty)").waitFor();
  return panel;
}
