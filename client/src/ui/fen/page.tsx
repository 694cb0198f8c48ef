import type { VNode } from "preact";
import type { FenReport } from "../../../../server/src/protocol";
import { Button, Group, Notice, Select } from "../controls";
import type { FenEditor } from "./editor";
import { FenBox } from "./fen-box";
import { SetupFields } from "./fields";
import { Checklist, Faults, Verdict } from "./report";
import { SetupBoard } from "./setup-board";
import { Spares } from "./spares";
import { ERASER, hasText, setupAfter } from "./state";
import "./page.css";

const FAILED = "The FEN could not be checked. See PGN Arbiter in the Output view.";

function Actions({ editor }: { editor: FenEditor }): VNode {
  const { report, variant, isChecking } = editor.state;
  return (
    <div id="actions">
      <Button id="copy" icon="copy" isDisabled={!hasText(editor.state)} onClick={() => editor.copy()}>
        Copy FEN
      </Button>
      <Button id="start" onClick={() => editor.startOver("start")}>
        Start position
      </Button>
      <Button id="clear" onClick={() => editor.startOver("clear")}>
        Clear
      </Button>
      {report && (
        <Select
          id="variant"
          value={isChecking && variant && report.variants.includes(variant) ? variant : report.variant}
          options={report.variants}
          onChange={(name) => editor.chooseVariant(name)}
        >
          Variant
        </Select>
      )}
    </div>
  );
}

function Setup({ editor, report }: { editor: FenEditor; report: FenReport }): VNode | undefined {
  const { tool, edits } = editor.state;
  const { svg, setup } = report;
  if (!svg || !setup) return undefined;
  return (
    <section id="setup" class={tool && "placing"} aria-label="Set up the position">
      <SetupBoard editor={editor} report={report} svg={svg} />
      <div id="controls">
        <Spares editor={editor} pieces={setup.pieces} />
        <Group id="tools" label="Board">
          <Button
            id="eraser"
            icon="eraser"
            isPressed={tool === ERASER}
            onClick={() => editor.toggleTool(ERASER)}
          >
            Remove pieces
          </Button>
          <Button id="flip" icon="arrowSwap" label="Flip the board" onClick={() => editor.flip()} />
        </Group>
        <SetupFields setup={setupAfter(setup, edits)} onEdit={(edit) => editor.edit(edit)} />
        <p id="help" class="faint">
          Drag pieces on, around and off the board. On the board, the arrow keys choose a square and a FEN
          letter fills it.
        </p>
      </div>
    </section>
  );
}

/** The fixes follow the text for the keyboard, but are drawn below the board: see page.css. */
export function Page({ editor }: { editor: FenEditor }): VNode {
  const { text, fills, isBlank, hasFailed, copied } = editor.state;
  const report = hasFailed ? undefined : editor.state.report;
  const judged = isBlank ? undefined : report;
  return (
    <main>
      <header>
        <h1 aria-live="polite">
          {judged ? (
            <Verdict report={judged} />
          ) : (
            <span id="verdict">{hasFailed ? "Not checked" : report && "Type or paste a FEN"}</span>
          )}
        </h1>
        <p id="copied" class="faint" role="status">
          {copied}
        </p>
      </header>
      <FenBox key={fills} text={text} onText={(typed, isPasted) => editor.setText(typed, isPasted)} />
      <div id="report">
        <Notice id="note" kind={hasFailed ? "error" : "warning"}>
          {hasFailed ? FAILED : report?.note}
        </Notice>
        {judged && <Faults editor={editor} report={judged} />}
        {judged && <Checklist checks={judged.checks} />}
      </div>
      <Actions editor={editor} />
      {report && <Setup editor={editor} report={report} />}
    </main>
  );
}
