export const FEN_PANEL_MARKUP = `<main>
  <h1 aria-live="polite"><span id="verdict-mark" aria-hidden="true"></span><span id="verdict"></span></h1>
  <label for="text">FEN</label>
  <textarea id="text" rows="2" spellcheck="false" autocapitalize="off" aria-describedby="verdict"
    placeholder="For example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"></textarea>
  <section id="problems">
    <p id="note" hidden></p>
    <ul id="failures" aria-label="What is wrong"></ul>
    <div id="fixes" class="row" role="group" aria-label="Fixes"></div>
  </section>
  <div id="actions" class="row">
    <button id="copy" type="button">Copy FEN</button>
    <button id="start" type="button">Start position</button>
    <button id="clear" type="button">Clear</button>
    <label id="variant-picker" hidden>Variant <select id="variant"></select></label>
    <span id="copied" role="status"></span>
  </div>
  <section id="setup" aria-label="Set up the position" hidden>
    <div id="board" role="application" tabindex="0" aria-describedby="help"></div>
    <div id="controls">
      <div id="spares" role="group" aria-label="Spare pieces"></div>
      <div class="row">
        <button id="eraser" type="button" aria-pressed="false">Remove pieces</button>
        <button id="flip" type="button">Flip</button>
      </div>
      <fieldset id="turn">
        <legend>To move</legend>
        <label><input type="radio" name="turn" value="w"> White</label>
        <label><input type="radio" name="turn" value="b"> Black</label>
      </fieldset>
      <fieldset id="castling"><legend>Castling</legend></fieldset>
      <fieldset id="pockets"><legend>In hand</legend></fieldset>
      <label id="en-passant-picker">En passant <select id="en-passant"></select></label>
      <p id="help">Drag pieces on, around and off the board. On the board, the arrow keys choose a square
        and a FEN letter fills it.</p>
    </div>
    <span id="cursor-square" class="spoken" role="status"></span>
  </section>
  <section id="checklist" hidden>
    <h2 id="summary"></h2>
    <ol id="checks" aria-label="Checklist"></ol>
  </section>
</main>
<div id="dragged" aria-hidden="true" hidden></div>`;
