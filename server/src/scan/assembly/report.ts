import { GameFlag, GameField, Stop } from "../layout";

export const REFUSED = usize(Stop.Refused);
export const END_UNSURE = usize(Stop.EndUnsure);

export const REPORT = memory.data(4 * GameField.Count, 4);

export function reported(field: GameField): i32 {
  return load<i32>(usize(field) << 2, REPORT);
}

export function report(field: GameField, value: i32): void {
  store<i32>(usize(field) << 2, value, REPORT);
}

export function setFlag(what: GameFlag): void {
  report(GameField.Flags, reported(GameField.Flags) | what);
}
