import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TextArea, TextBox } from "../controls";
import type { Forms } from "./forms";
import { focusOn } from "./preview";
import type { Form } from "./state";

const COMMENT_LABELS: Partial<Record<string, string>> = { leading: "Before", text: "After" };

/** A comment opens on the words that it has. Tags open after the last that is filled in, but not past the players. */
function firstField({ kind, values }: Form): string {
  if (kind === "comment") return values.leading && !values.text ? "comment-leading" : "comment-text";
  const names = Object.keys(values);
  const roster = names.slice(0, names.indexOf("Black") + 1);
  return `tag-${roster[roster.findLastIndex((name) => values[name] !== "") + 1] ?? names[0]}`;
}

/** Enter, Tab past the end and a click elsewhere write it. Escape leaves it. */
export function FormFields({ form, forms }: { form: Form; forms: Forms }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const { kind, values } = form;
  const names = Object.keys(values);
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
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        forms.change(name, currentTarget.value),
    };
    return (
      <Fragment key={name}>
        <label for={id} hidden={names.length === 1}>
          {kind === "tags" ? name : COMMENT_LABELS[name]}
        </label>
        {kind === "tags" ? (
          <TextBox {...shared} placeholder={name === "Date" ? "YYYY.MM.DD" : "?"} />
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
