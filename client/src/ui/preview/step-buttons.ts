import type { BoardSteps } from "../../../../server/src/protocol";
import type { IconName } from "../icons";

/** The steps that every board has a button for. */
export const MAIN_STEPS: [step: keyof BoardSteps, icon: IconName, label: string][] = [
  ["first", "debugReverseContinue", "Start position"],
  ["previous", "chevronLeft", "Previous move"],
  ["next", "chevronRight", "Next move"],
  ["last", "debugContinue", "Last move"],
];
