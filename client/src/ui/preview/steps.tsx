import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PreviewView } from "../../../../server/src/protocol";
import { Button, Group } from "../controls";
import type { Preview } from "./preview";
import { FlipButton, MAIN_STEPS, StepButton } from "./step-buttons";

const SHORTEST_AUTOPLAY_SECONDS = 0.1;

const GAME_STEPS = [...MAIN_STEPS, "into", "out"] as const;
const SHORTCUTS = { first: "Home", previous: "Left", next: "Right", last: "End", into: "Down", out: "Up" };

/** The buttons under the board. */
export function Steps({ preview, view }: { preview: Preview; view: PreviewView }): VNode {
  const { shown, game, isPlaying = false } = preview.state;
  // Each board that arrives sets the time for the next, so steps never pile up.
  useLayoutEffect(() => {
    if (!isPlaying || !shown) return undefined;
    const seconds = Math.max(SHORTEST_AUTOPLAY_SECONDS, shown.autoplaySeconds);
    const timer = setTimeout(() => preview.step("next"), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [isPlaying, shown]);

  return (
    <Group id="controls" label="Board controls">
      {(game ? GAME_STEPS : MAIN_STEPS).map((step) => (
        <StepButton
          key={step}
          step={step}
          shortcut={SHORTCUTS[step]}
          isDisabled={!view.steps[step]}
          onClick={() => preview.step(step)}
        />
      ))}
      <Button
        id="autoplay"
        icon={isPlaying ? "debugPause" : "play"}
        label="Play through the moves"
        shortcut="Space"
        isPressed={isPlaying}
        onClick={() => preview.toggleAutoplay()}
      />
      <FlipButton isPressed={shown?.flipped} onClick={() => preview.host.ask("flip")} />
      <Button
        id="colors"
        icon="symbolColor"
        label="Next board colours"
        onClick={() => preview.host.ask("nextColors")}
      />
    </Group>
  );
}
