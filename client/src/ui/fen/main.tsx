import { FenEditor } from "./editor";
import { Page } from "./page";

const editor = new FenEditor();

document.addEventListener("keydown", ({ key }) => key === "Escape" && editor.toggleTool());
editor.show(() => <Page editor={editor} />);
void editor.host.ask("ready");
