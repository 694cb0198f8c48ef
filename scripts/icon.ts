import { join } from "node:path";
import { chromium } from "playwright-core";
import { PIECE_ART } from "../server/src/diagram/piece-art.generated";
import { findBrowser } from "./editor/browser-editor";
import { ROOT, runScript } from "./project";

const SIZE = 256;

/** A knight over an editor's squiggle. The pieces are drawn on a square of 40. */
const ICON = `<svg width="${SIZE}" height="${SIZE}" viewBox="0 0 48 48" style="display: block">
  <rect width="48" height="48" rx="9" fill="#2f5d50"/>
  <g transform="translate(4 -0.5)">${PIECE_ART.N}</g>
  <path d="M9 41.5q2.5-4 5 0t5 0 5 0 5 0 5 0 5 0" fill="none" stroke="#ffb454" stroke-width="2" stroke-linecap="round"/>
</svg>`;

runScript(async () => {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
    await page.setContent(`<body style="margin: 0">${ICON}</body>`);
    await page.screenshot({ path: join(ROOT, "client", "media", "icon.png"), omitBackground: true });
  } finally {
    await browser.close();
  }
});
