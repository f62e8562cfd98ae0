// Tokenises rulebooks with the libraries that VS Code itself uses.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { before, test } = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const root = path.join(__dirname, "../../..");
let grammar;

before(async () => {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  grammar = await new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => require("../syntaxes/cento.tmLanguage.json"),
  }).loadGrammar("source.cento");
});

/** Each token that is not blank, with its line and its innermost scope. */
function tokenise(source) {
  let state = textmate.INITIAL;
  return source.split("\n").flatMap((line, index) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .map((token) => ({
        line: index + 1,
        text: line.slice(token.startIndex, token.endIndex).trim(),
        scope: token.scopes.at(-1).replace(/\.cento$/, ""),
      }))
      .filter((token) => token.text);
  });
}

const scopeOf = (source, text) => tokenise(source).find((token) => token.text === text)?.scope;

test("every token of the examples and the stored rulebooks has a scope", () => {
  const books = fs
    .readdirSync(root, { recursive: true })
    .filter((name) => /^(examples|src).*\.cento$/.test(name));
  assert.notEqual(books.length, 0);
  for (const book of books) {
    const source = fs.readFileSync(path.join(root, book), "utf8");
    const tokens = tokenise(source);
    const unknown = tokens.filter(({ scope }) => /^(source|invalid)/.test(scope));
    assert.deepEqual(unknown, [], book);
    const statements = source.split("\n").filter((line) => /^[a-z]/.test(line));
    const keywords = tokens.filter(({ scope }) => scope === "keyword.control");
    assert.equal(keywords.length, statements.length, book);
  }
});

test("the parts of a rule are told apart", () => {
  const rule = 'schema 名前 "{a:upper} #1[ <b>] \\{" when weight > 1 weight 0.5 # why';
  const expected = {
    schema: "keyword.control",
    名前: "entity.name.function",
    "{a": "variable.other.copy",
    ":upper": "support.function.format",
    "#1": "string.quoted.double",
    "[": "keyword.control.optional",
    "<b>": "entity.name.type.set",
    "\\{": "constant.character.escape",
    when: "keyword.other",
    weight: "variable.other",
    0.5: "constant.numeric",
    "# why": "comment.line.number-sign",
  };
  for (const [text, scope] of Object.entries(expected)) {
    assert.equal(scopeOf(rule, text), scope, text);
  }
});

test("the forms of format 2 are told apart", () => {
  const book = [
    "attribute legs: list {",
    "  sailed: date",
    "}",
    'fragment leg for each legs where count(crew) > 1 joined "<br>" { "{at:time(h:mm a)}" }',
    'schema s "{n|a|b|c} <leg, hull or sail>" starts paragraph proposed when a / 2 > 1',
  ].join("\n");
  const expected = {
    date: "storage.type",
    "for each": "keyword.other",
    count: "support.function",
    "<br>": "string.quoted.double",
    ":time(h:mm a)": "support.function.format",
    "|a|b|c": "string.other.plural",
    "<leg, hull or sail>": "entity.name.type.set",
    "starts paragraph": "keyword.other",
    proposed: "keyword.other",
    "/": "keyword.operator",
  };
  for (const [text, scope] of Object.entries(expected)) {
    assert.equal(scopeOf(book, text), scope, text);
  }
});

test("only wordings have slots", () => {
  assert.equal(scopeOf('fragment f {\n  "x" when a = 1\n  "<b>"\n}', "<b>"), "entity.name.type.set");
  assert.equal(scopeOf('link l "x"\n  when a = "<b>"', "<b>"), "string.quoted.double");
  assert.equal(scopeOf('link l "x"\ntest "t" {\n  expect "<b>"', "<b>"), "string.quoted.double");
});

test("an open quote ends with its line", () => {
  assert.equal(scopeOf('schema a "open\nlink b "."', "link"), "keyword.control");
});
