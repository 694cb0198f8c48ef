import type { Locator } from "playwright-core";
import { eventually } from "../../editor/eventually";

export interface Point {
  x: number;
  y: number;
}

/** The middle of `text` on screen. Tokens and decorations split a line into spans, so no selector finds it. */
export function locateText(editor: Locator, text: string, occurrence: number): Promise<Point> {
  return eventually(() =>
    editor.evaluate(
      (root, { text, occurrence }) => {
        const lines = [...root.querySelectorAll<HTMLElement>(".view-line")];
        const characters: [Node, number][] = [];
        let shown = "";
        for (const line of lines.sort((a, b) => a.offsetTop - b.offsetTop)) {
          const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
          for (let node = walker.nextNode(); node; node = walker.nextNode()) {
            const content = (node.textContent ?? "").replaceAll("\u00a0", " ");
            for (let index = 0; index < content.length; index++) characters.push([node, index]);
            shown += content;
          }
        }
        const pieces = shown.split(text);
        if (pieces.length <= occurrence + 1) throw new Error(`The editor does not show ${text}.`);
        const start = pieces.slice(0, occurrence + 1).join(text).length;
        const [node, offset] = characters[start + Math.floor(text.length / 2)];
        const range = document.createRange();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        const box = range.getBoundingClientRect();
        return { x: box.left + box.width / 4, y: box.top + box.height / 2 };
      },
      { text, occurrence },
    ),
  );
}
