import type { StandingsRequests, StandingsUpdate } from "../../standings/messages";
import { Host } from "../host";
import { Store } from "../store";
import { Page } from "./page";

const store = new Store<Partial<StandingsUpdate>>({});
const host = new Host<StandingsRequests, StandingsUpdate>((update) => store.update(update));

store.show(() => <Page view={store.state.view} onOpen={(position) => host.ask("openGame", position)} />);
void host.ask("ready");
