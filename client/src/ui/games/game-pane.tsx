// The current row's game: its board, players and moves.
import type { VNode } from "preact";
import { Board } from "../board/board";
import { playingMode } from "../board/mode";
import { Button, Group, Notice, Spoken } from "../controls";
import { MoveList } from "../preview/move-list";
import { Player } from "../preview/player";
import { FlipButton, MAIN_STEPS, StepButton } from "../preview/step-buttons";
import type { Games } from "./games";

const SHORTCUTS = { first: "Shift+Left", previous: "Left", next: "Right", last: "Shift+Right" };

export function GamePane({ games }: { games: Games }): VNode {
  const { stepper } = games;
  const { board, boardProblem, flipped, colors, shown } = games.state;
  if (!board)
    return (
      <section id="game" class="vacant" aria-label="Game">
        <Notice id="problem">{boardProblem}</Notice>
      </section>
    );
  const { view, game, visit } = board;
  return (
    <section id="game" class={flipped ? "flipped" : undefined} aria-label="Game">
      {view.svg && (
        <Board
          svg={view.svg}
          label={`Board: ${view.caption}`}
          mode={playingMode(view, (move) => stepper.play(move))}
          colors={colors}
          slideKey={`${flipped} ${visit}`}
        />
      )}
      <Player side="black" game={game} view={view} />
      <div id="sheet">
        <Notice id="problem">{boardProblem ?? view.problem}</Notice>
        <MoveList
          game={game}
          current={view.current}
          replaced={undefined}
          onChoose={(id) => stepper.goToMove(id)}
        />
      </div>
      <Player side="white" game={game} view={view} />
      <Group id="controls" label="Board controls">
        {MAIN_STEPS.map((step) => (
          <StepButton
            key={step}
            step={step}
            shortcut={SHORTCUTS[step]}
            isDisabled={!view.steps[step] || !shown?.list.count}
            leavesFocus
            onClick={() => stepper.step(step)}
          />
        ))}
        <FlipButton isPressed={flipped} leavesFocus onClick={() => stepper.flip()} />
        <Button
          id="open"
          icon="goToFile"
          label="Open the game's text"
          shortcut="Enter"
          isDisabled={!shown?.list.count}
          onClick={() => stepper.open()}
        />
      </Group>
      <Spoken id="spoken">{view.spoken ?? view.caption}</Spoken>
    </section>
  );
}
