import { Forms } from "./forms";
import { Keys } from "./keys";
import { Page } from "./page";
import { Preview } from "./preview";
import { Typing } from "./typing";

const preview = new Preview();
const parts = { preview, typing: new Typing(preview), forms: new Forms(preview) };
const keys = new Keys(parts);

document.addEventListener("keydown", (event) => keys.press(event));
// Autoplay moves the cursor, so it must not run while the user works in the text or on the board.
window.addEventListener("blur", () => preview.stopAutoplay());
document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Element && target.closest("#autoplay, #flip, #colors"))) preview.stopAutoplay();
});
preview.show(() => <Page {...parts} />);
void preview.host.ask("ready");
