import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { EngineLineView, EngineView } from "../../../../server/src/protocol";
import { Notice, Section } from "../controls";
import "./engine.css";
import type { Preview } from "./preview";
import { writableView } from "./state";

export function EvaluationBar({ view }: { view: EngineView | undefined }): VNode {
  const label = `Evaluation: ${view?.score ?? "none"}`;
  return (
    <div
      id="eval-bar"
      class={view?.advantage === undefined ? "unknown" : ""}
      role="img"
      aria-label={label}
      title={label}
    >
      <div style={{ height: `${50 + 50 * (view?.advantage ?? 0)}%` }} />
    </div>
  );
}

/** Without a line it keeps its room, so that what is below holds still. */
function Line({ line, onAdd }: { line?: EngineLineView; onAdd?(line: EngineLineView): unknown }): VNode {
  // The lines change several times a second, and a click means the one that it went down on.
  const pressed = useRef(line);
  function add({ detail }: MouseEvent): void {
    const meant = detail > 0 ? pressed.current : line;
    if (meant) onAdd?.(meant);
  }
  return (
    <button
      type="button"
      class={line ? "engine-line" : "engine-line empty"}
      title={line && line.text + (onAdd ? "\nA click adds this line as a variation." : "")}
      aria-disabled={!onAdd}
      onPointerDown={() => (pressed.current = line)}
      onClick={add}
    >
      <b>{line?.score}</b> <span class="clipped">{line?.text}</span>
    </button>
  );
}

export function Engine({ preview }: { preview: Preview }): VNode {
  const { shown, engine } = preview.state;
  const { lines = [], depth, ending, problem, engine: name } = engine?.view ?? {};
  const rowCount = useRef(0);
  rowCount.current = engine ? Math.max(rowCount.current, lines.length) : 0;
  const canAdd = writableView(preview.state)?.isEditable && !engine?.isStale;
  const add = ({ sans }: EngineLineView): unknown => preview.actOnShown({ type: "line", sans });
  return (
    <Section
      id="engine"
      title="Engine"
      about="Have an engine search the position on the board"
      status={ending ?? [depth && `Depth ${depth}`, name].filter(Boolean).join(" · ")}
      isOpen={shown?.showsEngine ?? false}
      isSwitch
      onToggle={() => preview.host.ask("toggleEngine")}
    >
      <Notice id="engine-problem">{problem}</Notice>
      {!problem && (
        <div id="engine-lines" class={engine?.isStale ? "stale" : ""} role="group" aria-label="Best lines">
          {Array.from({ length: rowCount.current }, (_, index) => (
            <Line line={lines.at(index)} onAdd={canAdd ? add : undefined} />
          ))}
        </div>
      )}
    </Section>
  );
}
