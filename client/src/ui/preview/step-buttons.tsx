// The buttons that every game's board has.
import type { VNode } from "preact";
import type { Step } from "../../preview/messages";
import { Button, type ButtonProps } from "../controls";
import type { IconName } from "../icons";
import "./step-buttons.css";

type Behaviour = Pick<ButtonProps, "shortcut" | "isDisabled" | "isPressed" | "leavesFocus" | "onClick">;

const LOOKS: Record<Step, { icon: IconName; label: string }> = {
  first: { icon: "debugReverseContinue", label: "Start position" },
  previous: { icon: "chevronLeft", label: "Previous move" },
  next: { icon: "chevronRight", label: "Next move" },
  last: { icon: "debugContinue", label: "Last move" },
  into: { icon: "debugStepInto", label: "Into a variation" },
  out: { icon: "debugStepOut", label: "Out of the variation" },
};

export const MAIN_STEPS = ["first", "previous", "next", "last"] as const;

export const StepButton = ({ step, ...rest }: Behaviour & { step: Step }): VNode => (
  <Button id={step} {...LOOKS[step]} {...rest} />
);

export const FlipButton = (props: Behaviour): VNode => (
  <Button id="flip" icon="arrowSwap" label="Flip the board" shortcut="F" {...props} />
);
