// A page with nothing but a board, whose moves are only listed.
import { render } from "preact";
import { Board } from "../../../client/src/ui/board/board";
import { playingMode } from "../../../client/src/ui/board/mode";
import "../../../client/src/ui/theme.css";

window.played = [];
window.show = (view, canPlay) =>
  render(
    <Board
      svg={view.svg}
      label="Board"
      mode={canPlay ? playingMode(view, ({ san }) => window.played.push(san)) : undefined}
    />,
    document.body,
  );
