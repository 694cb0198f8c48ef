import { type ComponentChild, render } from "preact";
import "./theme.css";

/** A page's one state. It changes at once, and the page follows before the next event. */
export class Store<State extends object> {
  private draw: (() => void) | undefined;
  private isDue = false;

  constructor(public state: Readonly<State>) {}

  update(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      this.draw?.();
    });
  }

  /** Fills the document with `page`, now and after each change. */
  show(page: () => ComponentChild): void {
    const root = document.body.appendChild(document.createElement("div"));
    this.draw = () => render(page(), root);
    this.draw();
  }
}
