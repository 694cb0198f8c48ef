import { expectShown, expectValue, openPage, page, part, tell } from "./page";
import { client } from "./preview";

/** The FEN panel's owner, over the real server. */
class FakeFenPanel {
  clipboard;
  isBroken = false;
  private busy = Promise.resolve();

  constructor(private readonly input) {}

  /** Answers nothing while `work` runs, like a busy server. */
  async whileBusy(work) {
    let release;
    this.busy = new Promise((resolve) => (release = resolve));
    await work();
    release();
  }

  handlers = {
    ready: () => tell(this.input),
    validate: async (params) => {
      await this.busy;
      return this.isBroken ? undefined : client.request("pgn/validateFen", params);
    },
    copy: async (input) => Boolean((this.clipboard = (await client.request("pgn/validateFen", input)).fen)),
  };
}

export async function openFen(text = "", { size, ...input } = {}) {
  const panel = new FakeFenPanel({ text, ...input });
  await openPage("fen", panel.handlers, size);
  await part("#variant").waitFor();
  return panel;
}

export const expectText = (expected) => expectValue("#text", expected);
export const expectVerdict = (expected) => expectShown("#verdict", new RegExp(`^${expected}$`));

export const spare = (letter) => part(`#spares [data-piece="${letter}"]`);

/** Presses a spare piece, and leaves the button down. */
export async function takeSpare(letter) {
  await spare(letter).hover();
  await page.mouse.down();
}
