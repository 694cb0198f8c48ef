/** Paths rather than characters, which some fonts lack and others draw as emoji. */
function button(id: string, label: string, key: string, iconPath: string): string {
  return `<button id="${id}" type="button" aria-label="${label}" title="${label} (${key})">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="${iconPath}"/></svg>
  </button>`;
}

export const PREVIEW_MARKUP = `<main>
  <h1 id="title"></h1>
  <div id="board" role="img"></div>
  <div id="controls" role="group" aria-label="Board controls">
    ${button("first", "Start position", "Home", "M4 3v10M12 3L7 8l5 5")}
    ${button("previous", "Previous move", "Left", "M10.5 3l-5 5 5 5")}
    ${button("next", "Next move", "Right", "M5.5 3l5 5-5 5")}
    ${button("last", "Last move", "End", "M12 3v10M4 3l5 5-5 5")}
    ${button("flip", "Flip the board", "F", "M5 13V3L2 6M11 3v10l3-3")}
  </div>
  <p id="caption" aria-live="polite"></p>
  <p id="problem" role="status"></p>
  <code id="fen"></code>
</main>`;
