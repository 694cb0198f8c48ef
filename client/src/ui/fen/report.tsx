// What the server says of the text.
import type { VNode } from "preact";
import type { FenCheck, FenFix, FenReport } from "../../../../server/src/protocol";
import { Button, Icon } from "../controls";
import type { IconName } from "../icons";
import { ignoreSecondClick } from "../second-click";
import type { FenEditor } from "./editor";
import { focusOnText } from "./fen-box";

const MARKS: Record<FenCheck["status"], IconName> = { passed: "check", failed: "close", skipped: "dash" };

export function Verdict({ report }: { report: FenReport }): VNode {
  return (
    <>
      <Icon name={report.verdict === "Legal position" ? "pass" : "error"} />
      <span id="verdict">{report.verdict}</span>
    </>
  );
}

/** The failed checks with their fixes, since their rows may be far down the checklist. */
export function Faults({ editor, report }: { editor: FenEditor; report: FenReport }): VNode | undefined {
  const faults = report.checks.filter(({ status }) => status === "failed");
  function apply(fix: FenFix, click: MouseEvent): void {
    ignoreSecondClick(click);
    // The button is about to go.
    if (editor.applyFix(fix)) focusOnText();
  }
  if (faults.length === 0) return undefined;
  return (
    <ul id="fixes" aria-label="What is wrong">
      {faults.map(({ rule, message }) => (
        <li key={rule} class="notice">
          <p title={rule}>{message}</p>
          {report.fixes
            .filter((fix) => fix.rule === rule)
            .map((fix) => (
              <Button kind="primary" about={fix.fen} onClick={(click) => apply(fix, click)}>
                {fix.title}
              </Button>
            ))}
        </li>
      ))}
    </ul>
  );
}

const summaryOf = (checks: FenCheck[]): string =>
  Object.keys(MARKS)
    .map((status) => ({ status, count: checks.filter((check) => check.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }) => `${count} ${status}`)
    .join(", ");

export const Checklist = ({ checks }: { checks: FenCheck[] }): VNode => (
  <section id="checklist">
    <h2>Checklist: {summaryOf(checks)}</h2>
    <ol id="checks" aria-label="Checklist">
      {checks.map(({ rule, status, message }) => (
        <li class={status} title={rule}>
          <Icon name={MARKS[status]} />
          <span class="spoken">{status}: </span>
          {message}
        </li>
      ))}
    </ol>
  </section>
);
