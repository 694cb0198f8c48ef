import { Note, Report, Stop } from "../layout";

export const REFUSED = usize(Stop.Refused);
export const END_UNSURE = usize(Stop.EndUnsure);

export const REPORT = memory.data(4 * Report.Count, 4);

export function reported(field: Report): i32 {
  return load<i32>(usize(field) << 2, REPORT);
}

export function report(field: Report, value: i32): void {
  store<i32>(usize(field) << 2, value, REPORT);
}

export function note(what: Note): void {
  report(Report.Notes, reported(Report.Notes) | what);
}
