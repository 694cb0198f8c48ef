import type { EditTools } from "../../../../server/src/protocol";
import { type ActionRequest, isSameText } from "../../preview/messages";
import { focusOn } from "../focus-on";
import type { Preview } from "./preview";
import { type Form, type FormValues, writableView } from "./state";

/** Undefined where such a form cannot be written. */
function valuesOf(kind: Form["kind"], tools: EditTools | undefined): FormValues | undefined {
  if (kind === "tags") return tools?.tags;
  if (tools?.comment === undefined) return undefined;
  const { comment: text, leadingComment: leading } = tools;
  return leading === undefined ? { text } : { leading, text };
}

const WHERE_NOW = {
  comment: "Enter writes it at the move on show.",
  tags: "Enter writes them in the game on show.",
};

/** Undefined if nothing has changed. */
function requestFor({ kind, values, opened, isStale }: Form, confirms: boolean): ActionRequest | undefined {
  const changes = Object.entries(values).filter(([name, value]) => value !== (opened?.values[name] ?? ""));
  if (changes.length === 0) return undefined;
  const changed = Object.fromEntries(changes);
  return {
    action:
      kind === "tags"
        ? { type: "tags", values: changed }
        : { type: "comment", text: values.text, leading: changed.leading },
    source: isStale && confirms ? undefined : opened?.source,
  };
}

/** A form that comes back must not take the rest of the moves that the user has begun to type. */
const isInMoveBox = (): boolean => document.activeElement?.id === "move-box";

/** Opens and writes the form for a comment or the tags. Nothing that is typed into one is dropped but by Escape. */
export class Forms {
  /** Gives the open form what it is for. */
  private opening: Promise<Form["opened"]> | undefined;
  /** Those that have come back, and wait for the open one to close. */
  private readonly refused: Form[] = [];

  constructor(private readonly preview: Preview) {}

  canOpen(kind: Form["kind"]): boolean {
    return valuesOf(kind, writableView(this.preview.state)?.tools) !== undefined;
  }

  /** The form takes keys at once, and gets the old words when the board has caught up with the keys before. */
  async open(kind: Form["kind"]): Promise<void> {
    const { preview } = this;
    if (preview.state.form?.kind === kind) return focusOn(kind === "tags" ? "tag-Event" : "comment-text");
    if (preview.state.form) await this.write();
    if (preview.state.form || preview.refuseIfReadOnly() || !this.canOpen(kind)) return;
    const opening = (this.opening = preview.host.ask("catchUp").then(() => ({
      source: preview.state.shown?.source,
      values: valuesOf(kind, preview.state.view?.tools) ?? {},
    })));
    // Tags open on their first empty field, so they cannot take keys before their values.
    if (kind === "comment") preview.update({ form: { kind, values: { text: "" }, takesFocus: true } });
    const opened = await opening;
    if (this.opening !== opening) return;
    const form: Form = preview.state.form ?? { kind, values: {}, takesFocus: true };
    if (!form.opened) preview.update({ form: filled(form, opened) });
  }

  change(name: string, value: string): void {
    const { form } = this.preview.state;
    if (form) this.preview.update({ form: { ...form, values: { ...form.values, [name]: value } } });
  }

  close(): void {
    this.opening = undefined;
    // First, since losing the focus writes a form that is still open.
    this.preview.update({ form: undefined });
    if (document.activeElement?.closest(".form")) focusOn("moves");
    this.preview.update({ form: this.refused.shift() });
  }

  /**
   * Writes the form where it was opened, and brings it back if that is refused. Only a stale one that the user
   * `confirms` goes to the place on show.
   */
  async write(confirms = false): Promise<void> {
    const { preview, opening } = this;
    const { form: typed } = preview.state;
    if (!typed) return;
    this.close();
    const whole = Promise.resolve(opening).then((opened) => (typed.opened ? typed : filled(typed, opened)));
    const { refusal, field } = await preview.actWhenKnown(whole.then((form) => requestFor(form, confirms)));
    if (refusal) this.bringBack({ ...(await whole), field }, refusal, confirms && !isInMoveBox());
  }

  private bringBack(form: Form, reason: string, takesFocus: boolean): void {
    const { preview } = this;
    const isStale = !isSameText(form.opened?.source, preview.state.shown?.source);
    const refusal = isStale ? `${reason} ${WHERE_NOW[form.kind]}` : reason;
    if (preview.state.form) this.refused.push({ ...form, refusal, isStale, takesFocus: false });
    else preview.update({ form: { ...form, refusal, isStale, takesFocus }, notice: undefined });
  }
}

/** Puts the old words before any that have been typed. */
function filled(form: Form, opened: Form["opened"]): Form {
  const values = { ...opened?.values };
  for (const [name, typed] of Object.entries(form.values))
    values[name] = [values[name], typed].filter(Boolean).join(" ");
  return { ...form, values, opened };
}
