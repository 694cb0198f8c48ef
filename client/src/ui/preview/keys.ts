import type { FileCommand } from "../../preview/messages";
import type { Parts } from "./parts";
import { focusOn } from "./preview";

/** These work in the move box too, while it is empty. */
const KEYS: Partial<Record<string, (parts: Parts) => unknown>> = {
  Home: ({ preview }) => preview.step("first"),
  ArrowLeft: ({ preview }) => preview.step("previous"),
  ArrowRight: ({ preview }) => preview.step("next"),
  End: ({ preview }) => preview.step("last"),
  ArrowDown: ({ preview }) => preview.step("into"),
  ArrowUp: ({ preview }) => preview.step("out"),
  "Shift+ArrowUp": ({ preview }) => preview.act({ type: "promote" }),
  PageUp: ({ preview }) => preview.stepGame(-1),
  PageDown: ({ preview }) => preview.stepGame(1),
  Backspace: ({ preview }) => preview.act({ type: "takeBack" }),
  Delete: ({ preview }) => preview.act({ type: "delete" }),
  Insert: ({ preview }) => preview.toggleReplacing(),
  F2: ({ forms }) => forms.open("comment"),
  "/": ({ preview }) => preview.browse(true),
};

/** F flips the board, unless the next key shows that it began a move such as f4. */
const FLIP_MS = 2000;
const ERASING_MS = 600;

function fileCommandOf({ keyCode, shiftKey }: KeyboardEvent): FileCommand | undefined {
  // Unlike `key`, the code is the same in a Cyrillic layout.
  const letter = String.fromCharCode(keyCode);
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return shiftKey ? undefined : ({ Y: "redo", S: "save" } as const)[letter];
}

/** The keys that no control on the page has taken. */
export class Keys {
  private lastFlip: KeyboardEvent | undefined;
  private erasedAt = -Infinity;

  constructor(private readonly parts: Parts) {}

  press(event: KeyboardEvent): void {
    const { preview, typing } = this.parts;
    const { key, target } = event;
    const isInBox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    const isInOtherBox = isInBox && target.id !== "move-box";
    const isInText = isInOtherBox || (isInBox && preview.state.typed !== "");
    // Ctrl and Alt together are AltGr, which some keyboards need for { or @.
    if ((event.ctrlKey || event.metaKey) && !event.altKey) return void this.shortcut(event, isInText);
    // The workbench hears every key too, and would turn on overtyping in the text.
    if (key === "Insert" || key === "F2") event.stopPropagation();
    if (event.defaultPrevented || isInOtherBox) return;
    if (preview.state.isBrowsing) return this.besideGameList(key);
    if (!/^(?: |f|F|Shift)$/.test(key)) preview.stopAutoplay();
    if (key === "Escape") {
      typing.clear();
      preview.update({ notice: undefined, showsGlyphs: false });
      return preview.stopReplacing();
    }
    // The comment must wait its turn behind the words in the box.
    if (key === "F2" && preview.state.typed !== "") return typing.start(" {");
    // A run of Backspace that began in the box must not go on into the game.
    const isErasing = key === "Backspace" && (isInText || event.timeStamp - this.erasedAt < ERASING_MS);
    if (isErasing) this.erasedAt = event.timeStamp;
    if (isInText || isErasing || (event.repeat && (key === "Backspace" || key === "Delete"))) return;
    const run = KEYS[`${event.shiftKey ? "Shift+" : ""}${key}`] ?? KEYS[key];
    if (run && !event.altKey) {
      event.preventDefault();
      run(this.parts);
    } else if (!isInBox && key.length === 1 && (!event.altKey || event.ctrlKey || key === "{"))
      this.character(event);
  }

  private async shortcut(event: KeyboardEvent, isInText: boolean): Promise<void> {
    const { preview, forms, typing } = this.parts;
    const command = fileCommandOf(event);
    if (!command || (isInText && command !== "save")) return;
    event.preventDefault();
    // The workbench would take it for the webview's own.
    event.stopPropagation();
    preview.stopAutoplay();
    await Promise.all([forms.write(), typing.finish()]);
    await preview.host.ask("runFileCommand", command);
    // Revealing the panel would not do: just after it has lost the focus, VS Code may focus only the frame around it.
    window.focus();
  }

  /** The list covers the game, so no key may change that. */
  private besideGameList(key: string): void {
    if (key === "Escape") this.parts.preview.stopBrowsing("browse");
    else if (/^(?:\S|Backspace|Arrow.*)$/.test(key)) focusOn("search");
  }

  private character(event: KeyboardEvent): void {
    const { preview, typing } = this.parts;
    const { key, timeStamp, target } = event;
    const flip = this.lastFlip;
    this.lastFlip = undefined;
    if (key === " " && target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (key === " ") return preview.toggleAutoplay();
    if (flip && timeStamp - flip.timeStamp < FLIP_MS && /[\dxa-eg-l]/.test(key)) {
      void preview.host.ask("flip");
      typing.start(flip.key + key);
    } else if (key.toLowerCase() === "f") {
      this.lastFlip = event;
      void preview.host.ask("flip");
    } else typing.start(key);
  }
}
