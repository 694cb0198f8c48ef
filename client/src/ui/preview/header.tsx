import type { VNode } from "preact";
import type { PreviewView } from "../../../../server/src/protocol";
import { Button, Group } from "../controls";
import type { Preview } from "./preview";

export function Header({ preview, view }: { preview: Preview; view: PreviewView }): VNode {
  const { game, isBrowsing = false } = preview.state;
  const { title, index, count } = view;
  return (
    <header>
      <div id="heading" title={[title, ...(game?.details ?? [])].join("\n")}>
        <h1 id="title" class="clipped">
          {title}
        </h1>
        <p id="details" class="clipped faint">
          {game?.details.join(" · ")}
        </p>
      </div>
      {game && count > 1 && (
        <Group id="game-controls" label="Games">
          <Button
            id="previous-game"
            icon="chevronLeft"
            label="Previous game"
            shortcut="Page Up"
            isDisabled={index === 0}
            onClick={() => preview.stepGame(-1)}
          />
          <Button
            id="browse"
            icon="search"
            label={`Search the games. This is game ${index + 1} of ${count}`}
            shortcut="/"
            isExpanded={isBrowsing}
            onClick={() => preview.browse(!isBrowsing)}
          >
            <span id="game-number">{`${(index + 1).toLocaleString()} / ${count.toLocaleString()}`}</span>
          </Button>
          <Button
            id="next-game"
            icon="chevronRight"
            label="Next game"
            shortcut="Page Down"
            isDisabled={index === count - 1}
            onClick={() => preview.stepGame(1)}
          />
        </Group>
      )}
    </header>
  );
}
