import type { VNode } from "preact";
import type { GameActionName } from "../../../../server/src/protocol";
import { Button } from "../controls";
import type { IconName } from "../icons";
import type { Games } from "./games";
import { countOf } from "./selection";

interface Action {
  name: GameActionName;
  icon: IconName;
  word: string;
  label: string;
  shortcut: string;
}

export const ACTIONS: Action[] = [
  { name: "copy", icon: "copy", word: "Copy", label: "Copy to a file", shortcut: "C" },
  { name: "move", icon: "arrowRight", word: "Move", label: "Move to a file", shortcut: "M" },
  { name: "export", icon: "export", word: "Export", label: "Export in another format", shortcut: "E" },
  { name: "merge", icon: "gitMerge", word: "Merge", label: "Merge into a tree", shortcut: "G" },
  { name: "setTag", icon: "tag", word: "Set Tag", label: "Set tag", shortcut: "T" },
  { name: "removeTag", icon: "close", word: "Remove Tag", label: "Remove tag", shortcut: "Shift+T" },
  { name: "strip", icon: "eraser", word: "Strip", label: "Strip annotations", shortcut: "S" },
  { name: "delete", icon: "trash", word: "Delete", label: "Delete", shortcut: "Delete" },
  { name: "sort", icon: "sortPrecedence", word: "Sort File", label: "Sort file", shortcut: "O" },
];

/** Says which games the buttons are for. */
export function ActionBar({ games }: { games: Games }): VNode {
  const { shown, marks } = games.state;
  const [count, selected] = [shown?.list.count ?? 0, countOf(marks.selected)];
  const all = count.toLocaleString();
  return (
    <div id="actions" role="group" aria-labelledby="target">
      <p id="target" role="status">
        {selected > 0
          ? `${selected.toLocaleString()} selected`
          : count > 1
            ? `All ${all} games`
            : count
              ? "This game"
              : "No games"}
      </p>
      {selected > 0 && selected < count && (
        <Button id="select-all" kind="link" leavesFocus onClick={() => games.selectAll()}>
          Select all
        </Button>
      )}
      <div class="group">
        {ACTIONS.map(({ name, icon, word, label, shortcut }) => (
          <Button
            key={name}
            id={`action-${name}`}
            icon={icon}
            label={label}
            shortcut={selected > 0 ? shortcut : undefined}
            isDisabled={!games.target}
            leavesFocus
            onClick={() => games.act(name)}
          >
            <span class="word">{word}</span>
          </Button>
        ))}
        <Button
          id="undo"
          icon="discard"
          label="Undo the last action"
          shortcut="Ctrl+Z"
          isDisabled={games.state.isActing}
          leavesFocus
          onClick={() => games.undo()}
        />
      </div>
    </div>
  );
}
