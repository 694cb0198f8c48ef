import { focusOn } from "../focus-on";
import { Games } from "./games";
import { pressPageKey } from "./keys";
import { Page } from "./page";

const games = new Games();

document.addEventListener("keydown", (event) => pressPageKey(games, event));
// When a prompt closes, VS Code gives the focus back to the page, but not to the part that had it.
let focused = "";
document.addEventListener("focusin", () => (focused = document.activeElement?.id ?? ""));
window.addEventListener("focus", () => document.activeElement === document.body && focusOn(focused));
games.show(() => <Page games={games} />);
void games.host.ask("ready");
