// Starts `cento lsp`, which does all the work but the highlighting.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("cento").get("path");
  client = new LanguageClient(
    "cento",
    "Cento",
    { command, args: ["lsp"] },
    { documentSelector: [{ language: "cento" }, { pattern: "**/*.cento.yaml" }] },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
