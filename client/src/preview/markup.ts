/** Paths rather than characters, which some fonts lack and others draw as emoji. */
const icon = (path: string): string =>
  `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;

function button(id: string, label: string, key: string, iconPath: string): string {
  return `<button id="${id}" type="button" aria-label="${label}" title="${label} (${key})">${icon(iconPath)}</button>`;
}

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
      ${button("flip", "Flip the board", "F", "M5 13V3L2 6M11 3v10l3-3")}
    </div>
    <p id="problem" role="status"></p>
    <div id="graph" hidden>
      <svg viewBox="0 -1 1 2" preserveAspectRatio="none" role="img" aria-label="Evaluation graph">
        <path id="graph-area"/><path id="graph-axis" d="M0 0H1"/><path id="graph-cursor"/>
      </svg>
      <span id="graph-label"></span>
    </div>
  </section>
  <section id="moves" aria-label="Moves" tabindex="0" hidden></section>
  <footer><p id="caption"></p><code id="fen"></code></footer>
  <p id="spoken" aria-live="polite" aria-atomic="true"></p>
</main>`;
