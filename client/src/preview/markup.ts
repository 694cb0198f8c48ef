/** Paths rather than characters, which some fonts lack and others draw as emoji. */
const icon = (path: string): string =>
  `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;

function button(id: string, label: string, key: string, iconPath: string): string {
  return `<button id="${id}" type="button" aria-label="${label}" title="${key ? `${label} (${key})` : label}">${icon(iconPath)}</button>`;
}

const GLYPHS: [nag: number, sign: string, meaning: string][] = [
  [3, "!!", "Brilliant move"],
  [1, "!", "Good move"],
  [5, "!?", "Interesting move"],
  [6, "?!", "Dubious move"],
  [2, "?", "Mistake"],
  [4, "??", "Blunder"],
  [7, "□", "Forced move"],
  [146, "N", "Novelty"],
  [18, "+−", "White is winning"],
  [16, "±", "White is clearly better"],
  [14, "+=", "White is slightly better"],
  [10, "=", "Equal"],
  [13, "∞", "Unclear"],
  [15, "=+", "Black is slightly better"],
  [17, "∓", "Black is clearly better"],
  [19, "−+", "Black is winning"],
];

const glyphButton = ([nag, sign, meaning]: (typeof GLYPHS)[number]): string =>
  `<button type="button" data-nag="${nag}" aria-label="${meaning}" title="${meaning}">${sign}</button>`;

const TAGS = ["Event", "Site", "Date", "Round", "White", "Black"];

const tagField = (name: string): string =>
  `<label for="tag-${name}">${name}</label><input id="tag-${name}" name="${name}" type="text" spellcheck="false"
    autocomplete="off" placeholder="${name === "Date" ? "YYYY.MM.DD" : "?"}">`;

function player(side: string): string {
  return `<div id="${side}" class="player" hidden>
    <span class="side" role="img" aria-label="${side}"></span><span id="${side}-title" class="honour"></span>
    <span id="${side}-name" class="name"></span><span id="${side}-rating" class="rating"></span>
    <span id="${side}-score" class="score"></span><span id="${side}-clock" class="clock"></span>
  </div>`;
}

export const PREVIEW_MARKUP = `<main id="preview">
  <header>
    <div id="heading"><h1 id="title"></h1><p id="details"></p></div>
    <nav id="game-controls" aria-label="Games" hidden>
      ${button("previous-game", "Previous game", "Page Up", "M10.5 3l-5 5 5 5")}
      <button id="browse" type="button" title="Search the games (/)" aria-expanded="false" aria-controls="games">
        ${icon("M10.5 10.5L14 14M11.5 7a4.5 4.5 0 11-9 0 4.5 4.5 0 019 0")}<span id="game-number"></span>
      </button>
      ${button("next-game", "Next game", "Page Down", "M5.5 3l5 5-5 5")}
    </nav>
  </header>
  <section id="games" aria-label="Games" hidden>
    <input id="search" type="text" role="combobox" aria-expanded="true" aria-controls="game-rows"
      aria-label="Search the games" placeholder="Player, event, date, opening, result or #number" spellcheck="false">
    <p id="matches" role="status"></p>
    <div id="game-rows" role="listbox" aria-label="Games"></div>
  </section>
  <section id="table" aria-label="Board">
    ${player("black")}
    <div id="stage">
      <div id="board" role="img"></div>
      <div id="eval-bar" role="img" hidden><div id="eval-white"></div></div>
      <div id="picker" role="dialog" aria-label="Choose the move" hidden></div>
    </div>
    ${player("white")}
    <div id="controls" role="group" aria-label="Board controls">
      ${button("first", "Start position", "Home", "M4 3v10M12 3L7 8l5 5")}
      ${button("previous", "Previous move", "Left", "M10.5 3l-5 5 5 5")}
      ${button("next", "Next move", "Right", "M5.5 3l5 5-5 5")}
      ${button("last", "Last move", "End", "M12 3v10M4 3l5 5-5 5")}
      ${button("into", "Into a variation", "Down", "M4 2v8h9M10 7l3 3-3 3")}
      ${button("out", "Out of the variation", "Up", "M13 13H6V3M3 6l3-3 3 3")}
      ${button("autoplay", "Play through the moves", "Space", "M5 3l8 5-8 5z")}
      ${button("flip", "Flip the board", "F", "M5 13V3L2 6M11 3v10l3-3")}
      ${button("colors", "Next board colours", "", "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11M3.5 4.5h3M3.5 6h3M9.5 10h3M9.5 11.5h3")}
    </div>
    <p id="problem" role="status"></p>
    <div id="graph" hidden>
      <svg viewBox="0 -1 1 2" preserveAspectRatio="none" role="img" aria-label="Evaluation graph">
        <path id="graph-area"/><path id="graph-axis" d="M0 0H1"/><path id="graph-cursor"/>
      </svg>
      <span id="graph-label"></span>
    </div>
  </section>
  <div id="sheet">
    <section id="engine" aria-label="Engine">
      <button id="engine-toggle" type="button" role="switch" aria-checked="false"
        title="Have an engine search the position on the board">
        <span class="switch"></span>Engine<span id="engine-status"></span>
      </button>
      <div id="engine-lines" role="group" aria-label="Best lines" hidden></div>
      <p id="engine-problem" role="status" hidden></p>
    </section>
    <section id="moves" aria-label="Moves" tabindex="0" hidden></section>
    <section id="explorer" aria-label="Explorer">
      <button id="explorer-toggle" type="button" aria-expanded="false" aria-controls="explorer-body"
        title="The moves and games that this workspace has from the position">
        ${icon("M6 4l4 4-4 4")}Explorer<span id="explorer-status"></span>
      </button>
      <div id="explorer-body" hidden>
        <div id="explorer-moves" role="group" aria-label="Moves played here"></div>
        <div id="explorer-games" role="group" aria-label="Games with this position"></div>
        <p id="explorer-note"></p>
      </div>
    </section>
    <section id="editing" aria-label="Editing" hidden>
      <div id="results" role="group" aria-label="Result" hidden></div>
      <p id="prompt" role="status" hidden></p>
      <p id="notice" role="status" hidden></p>
      <div id="tag-form" role="group" aria-label="Players and event" hidden>${TAGS.map(tagField).join("")}</div>
      <textarea id="comment-box" rows="3" aria-label="Comment" hidden
        placeholder="Comment. Enter writes it, Escape leaves it."></textarea>
      <div id="glyphs" role="group" aria-label="Glyphs" hidden>${GLYPHS.map(glyphButton).join("")}</div>
      <div id="tools" role="group" aria-label="Edit the game">
        <input id="move-box" type="text" aria-label="Type a move" placeholder="Type a move"
          spellcheck="false" autocomplete="off" autocapitalize="off">
        <div id="tool-buttons">
        ${button("take-back", "Take back the move", "Backspace", "M6 3L2.5 6.5 6 10M3 6.5h7a3.2 3.2 0 010 6.5H7")}
        ${button("replace", "Replace the move, and keep those after it", "Insert", "M3 5h9.5L10 2.5M13 11H3.5L6 13.5")}
        ${button("promote", "Promote the variation", "Shift+Up", "M3 2.5h10M8 14V6M4.5 9.5L8 6l3.5 3.5")}
        ${button("delete", "Delete from this move on", "Delete", "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9")}
        ${button("comment", "Comment on the move", "F2", "M2.5 3h11v8H8l-3 2.5V11H2.5z")}
        ${button("tags", "Players and event", "", "M8 7.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5zM3 13.5a5 4 0 0110 0z")}
        <button id="annotate" type="button" aria-label="Glyphs" title="Glyphs" aria-expanded="false" aria-controls="glyphs">!?</button>
        </div>
      </div>
    </section>
  </div>
  <footer><p><span id="caption"></span><span id="opening"></span></p><code id="fen"></code></footer>
  <p id="spoken" aria-live="polite" aria-atomic="true"></p>
</main>`;
