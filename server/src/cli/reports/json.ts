import { publicFinding } from "../../operations/reported";
import type { ReportFormat } from "./report";

export function jsonReport(): ReportFormat {
  let count = 0;
  return {
    start: () => "[",
    add: (file, finding) => (count++ > 0 ? ",\n" : "\n") + JSON.stringify(publicFinding(file, finding)),
    finish: () => (count > 0 ? "\n]\n" : "]\n"),
  };
}
