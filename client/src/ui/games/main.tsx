import { Games } from "./games";
import { pressPageKey } from "./keys";
import { Page } from "./page";

const games = new Games();

document.addEventListener("keydown", (event) => pressPageKey(games, event));
games.show(() => <Page games={games} />);
void games.host.ask("ready");
