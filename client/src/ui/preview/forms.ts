import type { EditTools, PreviewAction } from "../../../../server/src/protocol";
import { focusOn, type Preview } from "./preview";
import { type Form, type FormValues, writableView } from "./state";

/** Undefined where such a form cannot be written. */
function valuesOf(kind: Form["kind"], tools: EditTools | undefined): FormValues | undefined {
  if (kind === "tags") return tools?.tags;
  if (tools?.comment === undefined) return undefined;
  const { comment: text, leadingComment: leading } = tools;
  return leading === undefined ? { text } : { leading, text };
}

/** Undefined if nothing has changed. */
function actionFor({ kind, values, opened }: Form): PreviewAction | undefined {
  const changes = Object.entries(values).filter(([name, value]) => value !== opened?.values[name]);
  if (changes.length === 0) return undefined;
  const changed = Object.fromEntries(changes);
  return kind === "tags"
    ? { type: "tags", values: changed }
    : { type: "comment", text: values.text, leading: changed.leading };
}

/** Opens and writes the form for a comment or the tags. Nothing that is typed into one is dropped but by Escape. */
export class Forms {
  /** Gives the open form what it is for. */
  private opening: Promise<Form["opened"]> | undefined;

  constructor(private readonly preview: Preview) {}

  canOpen(kind: Form["kind"]): boolean {
    return valuesOf(kind, writableView(this.preview.state)?.tools) !== undefined;
  }

  /** The form takes keys at once, and gets the old words when the board has caught up with the keys before. */
  async open(kind: Form["kind"]): Promise<void> {
    const { preview } = this;
    if (preview.state.form?.kind === kind) return focusOn(kind === "tags" ? "tag-Event" : "comment-text");
    if (preview.state.form && !(await this.write())) return;
    const shown = valuesOf(kind, writableView(preview.state)?.tools);
    if (!shown) return;
    const opening = (this.opening = preview.host.ask("catchUp").then(() => ({
      source: preview.state.shown?.source,
      values: valuesOf(kind, preview.state.view?.tools) ?? {},
    })));
    // Tags open on their first empty field, so they cannot take keys before their values.
    if (kind === "comment") preview.update({ form: { kind, values: { text: "" }, takesFocus: true } });
    const opened = await opening;
    const form = kind === "comment" ? preview.state.form : { kind, values: {}, takesFocus: true };
    if (form && this.opening === opening) preview.update({ form: filled(form, opened) });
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
  }

  /**
   * Writes the form where it was opened. If that is refused, it comes back, and the answer is false. Once the user has
   * seen that and `confirms` it again, it goes to the place on show.
   */
  async write(confirms = false): Promise<boolean> {
    const { preview, opening } = this;
    const { form: typed } = preview.state;
    if (!typed) return true;
    this.close();
    const form = typed.opened ? typed : filled(typed, await opening);
    const action = actionFor(form);
    const source = form.isRefused && confirms ? undefined : form.opened?.source;
    if (!action || !(await preview.act(action, source)).refusal) return true;
    preview.update({ form: { ...form, isRefused: true, takesFocus: confirms } });
    return false;
  }
}

/** Puts the old words before any that have been typed. */
function filled(form: Form, opened: Form["opened"]): Form {
  const values = { ...opened?.values };
  for (const [name, typed] of Object.entries(form.values))
    values[name] = [values[name], typed].filter(Boolean).join(" ");
  return { ...form, values, opened };
}
