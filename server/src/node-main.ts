import { createConnection } from "vscode-languageserver/node";
import { startServer } from "./lsp/server";

// An editor names its transport among the arguments. Without one, it is standard input and output.
const namesTransport = process.argv.some((argument) => /^--(?:node-ipc|stdio|socket|pipe)/.test(argument));
if (!namesTransport) process.argv.push("--stdio");
startServer(createConnection());
