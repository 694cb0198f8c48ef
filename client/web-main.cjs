// The web build is one file, so that the server and the Markdown preview share their chess.
// VS Code loads it as a module. Started as a worker, it has no `module`, and is the server.
if (typeof module === "undefined") require("../server/src/browser-main");
else {
  const { activate, deactivate } = require("./src/browser-main");
  module.exports = {
    activate: (context) => activate(context, () => require("../server/src/markdown-main").renderBlock),
    deactivate,
  };
}
