// The box for a query, wherever one is typed. The server reads the query; this shows what it says.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { QueryCompletion, QueryCompletions, QueryMistake } from "../../../server/src/protocol";
import { Spoken } from "./controls";
import "./query-box.css";
import { counted } from "./wording";

interface QueryBoxProps {
  id: string;
  label: string;
  placeholder: string;
  value: string;
  /** It must be for this very `value`. */
  mistake?: QueryMistake;
  onInput(text: string): unknown;
  complete(query: string, offset: number): Promise<QueryCompletions | undefined>;
  /** The keys that the list of completions has not taken. Those do not bubble either. */
  onKeyDown?(event: KeyboardEvent): unknown;
  /** The ids of a table that those keys move through, and of its current row. */
  table?: { id: string; row: string | undefined };
}

/** No item is `active` at first, so that Enter never changes what was typed. */
type Offer = QueryCompletions & { query: string; active?: number };

/** Lies over the box with the same text, unseen but for a wavy line under the mistake. */
const Underline = ({ value, mistake }: { value: string; mistake: QueryMistake }): VNode => (
  <span>
    {value.slice(0, mistake.start)}
    <mark>{value.slice(mistake.start, mistake.end) || "\u00a0\u00a0"}</mark>
    {value.slice(mistake.end)}
  </span>
);

export function QueryBox(props: QueryBoxProps): VNode {
  const { id, value, mistake, table } = props;
  const input = useRef<HTMLInputElement>(null);
  const asked = useRef(0);
  const [scrolled, setScrolled] = useState(0);
  const [latest, setOffer] = useState<Offer>();
  const offer = latest?.items.length ? latest : undefined;
  const activeId = offer?.active === undefined ? undefined : `${id}-option-${offer.active}`;

  useLayoutEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  function close(): void {
    asked.current++;
    setOffer(undefined);
  }
  async function ask({ value: query, selectionStart }: HTMLInputElement): Promise<Offer | undefined> {
    const turn = ++asked.current;
    const found = await props.complete(query, selectionStart ?? query.length);
    if (turn !== asked.current) return undefined;
    const typed = found && query.slice(found.start, found.end);
    const fresh = found && { ...found, query, items: found.items.filter(({ text }) => text !== typed) };
    setOffer(fresh);
    return fresh;
  }
  /** Without an item, the best one. The list on show may be a key or two behind. */
  async function accept(item?: QueryCompletion): Promise<void> {
    const box = input.current;
    const fresh = box && (offer?.query === box.value ? offer : await ask(box));
    const text = fresh?.items.find(({ label }) => !item || label === item.label)?.text;
    if (!box || !fresh || text === undefined) return;
    box.setSelectionRange(fresh.start, fresh.end);
    // Unlike setting the value, this can be undone.
    document.execCommand("insertText", false, text);
    if (!/[:=<>]$/.test(text)) close();
  }
  function onInput(box: HTMLInputElement): void {
    props.onInput(box.value);
    if (/\S/.test(box.value.charAt((box.selectionStart ?? 0) - 1))) void ask(box);
    else close();
  }

  /** False if the key is not for the list. */
  function pressListKey({ key, ctrlKey, shiftKey }: KeyboardEvent, box: HTMLInputElement): boolean {
    const chosen = offer?.active === undefined ? undefined : offer.items[offer.active];
    if (key === " " && ctrlKey) void ask(box);
    else if (!offer) return false;
    else if (key === "ArrowDown" || key === "ArrowUp") {
      const { length } = offer.items;
      const next = key === "ArrowDown" ? (offer.active ?? -1) + 1 : (offer.active ?? 0) + length - 1;
      setOffer({ ...offer, active: next % length });
    } else if (key === "Tab" && !shiftKey) void accept(chosen);
    else if (key === "Enter" && chosen) void accept(chosen);
    else if (key === "Escape") close();
    else return false;
    return true;
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || !input.current) return;
    if (pressListKey(event, input.current)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (/^(?:Enter|Escape|Home|End|Arrow.*|Page.*)$/.test(event.key)) close();
    props.onKeyDown?.(event);
  }

  return (
    <div class="query-box">
      <input
        id={id}
        ref={input}
        class="field"
        type="text"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        role="combobox"
        aria-label={props.label}
        aria-autocomplete="list"
        aria-haspopup={offer || !table ? "listbox" : "grid"}
        aria-expanded={Boolean(offer ?? table)}
        aria-controls={offer ? `${id}-options` : table?.id}
        aria-activedescendant={offer ? activeId : table?.row}
        aria-invalid={mistake !== undefined}
        aria-describedby={`${id}-mistake`}
        placeholder={props.placeholder}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget)}
        onKeyDown={onKeyDown}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollLeft)}
        onPointerDown={close}
        onBlur={close}
      />
      {mistake && (
        <div class="query-underline" aria-hidden="true" style={{ textIndent: `${-scrolled}px` }}>
          <Underline value={value} mistake={mistake} />
        </div>
      )}
      {offer && (
        <ul
          id={`${id}-options`}
          class="query-options"
          role="listbox"
          aria-label="Completions"
          tabIndex={-1}
          onMouseDown={(press) => press.preventDefault()}
        >
          {offer.items.map((item, index) => (
            <li
              id={`${id}-option-${index}`}
              role="option"
              aria-selected={index === offer.active}
              onClick={() => accept(item)}
            >
              <span class="clipped">{item.label}</span>
              <span class="clipped faint">{item.detail}</span>
            </li>
          ))}
        </ul>
      )}
      <p id={`${id}-mistake`} class={mistake && !offer ? "query-mistake" : "spoken"} role="status">
        {mistake?.message}
        {mistake && <span class="spoken"> At character {mistake.start + 1}.</span>}
      </p>
      <Spoken>{offer && counted(offer.items.length, "completion")}</Spoken>
    </div>
  );
}
