// Finds a phrase in texts, and the words in which two texts differ.

// Scripts without spaces have no word edges to respect.
const LETTER = "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{N}]";
const TOKEN = new RegExp(`(?:${LETTER}\\p{M}*)+|.`, "gsu");

const hasWords = (text) => /[^\p{P}\s]/u.test(text);

const fold = (text) =>
  text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase()
    .replace(/[‘’ʼ]/g, "'").replace(/[“”„]/g, '"').replace(/[‐–—−]/g, "-").replaceAll("ς", "σ");

// Matches the phrase as whole words in a folded text; null if nothing is sought.
function phrasePattern(phrase = "") {
  const words = fold(phrase).trim();
  const edge = (at, test) => (new RegExp(at, "u").test(words) ? test : "");
  return words === "" ? null : new RegExp(
    edge(`^${LETTER}`, `(?<!${LETTER})`)
      + words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+")
      + edge(`${LETTER}$`, `(?!${LETTER})`),
    "gu");
}

// Wraps each match in <mark>, in several stretches where it runs across pieces.
function markMatches(element, pattern) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const origins = [];
  let folded = "";
  while (walker.nextNode()) {
    for (const { 0: letter, index } of walker.currentNode.data.matchAll(/.\p{M}*/gsu)) {
      folded += fold(letter);
      while (origins.length < folded.length) {
        origins.push({ node: walker.currentNode, start: index, end: index + letter.length });
      }
    }
  }
  // Backwards, since wrapping cuts a node short.
  for (const match of [...folded.matchAll(pattern)].reverse()) {
    const letters = origins.slice(match.index, match.index + match[0].length);
    for (const node of new Set(letters.map((letter) => letter.node))) {
      const own = letters.filter((letter) => letter.node === node);
      const range = new Range();
      range.setStart(node, Math.min(own[0].start, node.length));
      range.setEnd(node, Math.min(own.at(-1).end, node.length));
      range.surroundContents(el("mark", {}));
    }
  }
}

// The two texts, with <del> and <ins> round what is not in their longest common run of words.
function differences(before, after) {
  const [was, now] = [before, after].map((text) => text.match(TOKEN) ?? []);
  const worth = (token) => (token.trim() === "" ? 1 : 4);
  const common = Array.from({ length: was.length + 1 }, () => new Uint32Array(now.length + 1));
  for (let i = was.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = was[i] === now[j]
        ? common[i + 1][j + 1] + worth(was[i])
        : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const kept = [new Set(), new Set()];
  for (let i = 0, j = 0; i < was.length && j < now.length;) {
    if (was[i] === now[j]) {
      kept[0].add(i++);
      kept[1].add(j++);
    } else if (common[i + 1][j] >= common[i][j + 1]) {
      i++;
    } else {
      j++;
    }
  }
  return [wrapChanged(was, kept[0], "del"), wrapChanged(now, kept[1], "ins")];
}

// A space is marked between two changed words, or where it alone is the change.
function wrapChanged(tokens, kept, tag) {
  const changed = (i) => i in tokens && !kept.has(i);
  const marked = (i) => (tokens[i] !== " "
    ? changed(i)
    : changed(i - 1) === changed(i + 1) && (changed(i) || changed(i - 1)));
  const nodes = [];
  tokens.forEach((token, i) => {
    if (!marked(i)) {
      nodes.push(token);
    } else if (nodes.at(-1) instanceof Element) {
      nodes.at(-1).append(token);
    } else {
      nodes.push(el(tag, {}, token));
    }
  });
  return nodes;
}
