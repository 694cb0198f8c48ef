export const FEN_PANEL_MARKUP = `<main>
  <h1 aria-live="polite"><span id="verdict-mark" aria-hidden="true"></span><span id="verdict"></span></h1>
  <label for="text">FEN</label>
  <textarea id="text" rows="2" spellcheck="false" autocapitalize="off" aria-describedby="verdict"
    placeholder="For example: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"></textarea>
  <div id="actions">
    <div id="fixes" role="group" aria-label="Fixes"></div>
    <button id="copy" type="button">Copy FEN</button>
    <label id="variant-picker" hidden>Variant <select id="variant"></select></label>
    <span id="copied" role="status"></span>
  </div>
  <div id="results" hidden>
    <section id="overview">
      <ul id="failures" aria-label="What is wrong"></ul>
      <div id="board" role="img"></div>
    </section>
    <section id="checklist">
      <h2 id="summary"></h2>
      <ol id="checks" aria-label="Checklist"></ol>
    </section>
  </div>
</main>`;
