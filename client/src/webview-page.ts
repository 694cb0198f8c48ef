import { Uri, type Webview } from "vscode";

/** Loads the script and style sheet called `bundle` around fixed markup, and allows nothing else. */
export function loadPage(webview: Webview, extensionUri: Uri, bundle: string, body: string): void {
  const folder = Uri.joinPath(extensionUri, "dist", "webview");
  const address = (extension: string): Uri => webview.asWebviewUri(Uri.joinPath(folder, bundle + extension));
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `style-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
  ].join("; ");

  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${address(".css")}">
  </head>
  <body>
    ${body}
    <script nonce="${nonce}" src="${address(".js")}"></script>
  </body>
</html>`;
}
