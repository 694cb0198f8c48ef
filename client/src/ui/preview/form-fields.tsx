import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TextArea, TextBox } from "../controls";
import { focusOn } from "../focus-on";
import type { Forms } from "./forms";
import type { Form } from "./state";

const COMMENT_LABELS: Partial<Record<string, string>> = { leading: "Before", text: "After" };

const PLACEHOLDERS: Partial<Record<string, string>> = { Date: "YYYY.MM.DD", FEN: "The usual start" };

/** A comment opens on the words that it has. Tags open on the refused one, or after the last that is filled in. */
function firstField({ kind, values, field }: Form): string {
  if (field) return `tag-${field}`;
  if (kind === "comment") return values.leading && !values.text ? "comment-leading" : "comment-text";
  const roster = Object.keys(values).filter((name) => name !== "FEN");
  return `tag-${roster[roster.findLastIndex((name) => values[name] !== "") + 1] ?? roster[0]}`;
}

/** Enter, Tab past the end and a click elsewhere write it. Escape leaves it. */
export function FormFields({ form, forms }: { form: Form; forms: Forms }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const { kind, values } = form;
  // Few games need a FEN, so it stands out of the way of Tab.
  const names = Object.keys(values).sort((a, b) => Number(b === "FEN") - Number(a === "FEN"));
  // Again once it has the old words, unless the user has begun.
  useLayoutEffect(() => void (form.takesFocus && focusOn(firstField(form))), [form.opened]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, target } = event;
    const isPastEnd = key === "Tab" && !shiftKey && target === element.current?.lastElementChild;
    if (event.isComposing) return;
    if (key === "Escape") forms.close();
    else if (key === "Enter" || isPastEnd) void forms.write(true);
    else return;
    event.preventDefault();
  }
  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget instanceof Node && element.current?.contains(relatedTarget))) void forms.write();
  }
  function field(name: string): VNode {
    const id = `${kind === "tags" ? "tag" : kind}-${name}`;
    const shared = {
      id,
      value: values[name],
      "aria-invalid": name === form.field,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        forms.change(name, currentTarget.value),
    };
    return (
      <Fragment key={name}>
        <label for={id} hidden={names.length === 1}>
          {kind === "tags" ? name : COMMENT_LABELS[name]}
        </label>
        {kind === "tags" ? (
          <TextBox {...shared} placeholder={PLACEHOLDERS[name] ?? "?"} />
        ) : (
          <TextArea
            {...shared}
            rows={names.length === 1 ? 3 : 2}
            aria-label={`Comment ${COMMENT_LABELS[name]?.toLowerCase()} the move`}
            placeholder={name === "text" ? "Comment. Enter writes it, Escape leaves it." : undefined}
          />
        )}
      </Fragment>
    );
  }

  return (
    <div
      id={`${kind}-form`}
      class="form"
      role="group"
      aria-label={kind === "tags" ? "Players and event" : "Comment"}
      ref={element}
      onKeyDown={onKeyDown}
      onFocusOut={onFocusOut}
    >
      {names.map(field)}
    </div>
  );
}
