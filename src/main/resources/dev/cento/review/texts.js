// The Texts tab: each text, and the explanation of the chosen piece.

const ruleName = (rule) => `${rule.kind} ${rule.name}`.trim();
const piecesIn = (part) => part.pieces.map((id) => data.texts.pieces[id]);
const wordsOf = (part) => piecesIn(part).map((piece) => piece.text).join("");
const unsaidIn = (text) => text.parts[0].unsaid;
const hasFailed = (text) => text.parts.some((part) => part.failure != null);
const noteOf = (id) => data.texts.notes[id];

// A rule with its place, its wording and the comment that holds its evidence.
const ruleCard = (rule, ...more) => el("div.rule", {},
  el("p", {},
    el("b", {}, ruleName(rule)), " ", placeLink(rule), " ",
    rule.proposed && [el("span.badge", {}, "proposed"), " "], more),
  wording(rule),
  rule.when !== "" && el("p.soft", {}, "when ", el("code", {}, rule.when)),
  rule.comment !== "" && el("p.soft.note", {}, rule.comment.replace(/^/gm, "# ")),
  rule.proposed && proposalButtons(rule));

// A weight that every text has tells none from another, and an order has no words to point to.
function rankTexts() {
  const { weights, all } = data.texts;
  const weighings = (text) => new Set(text.parts.flatMap((part) => part.weights));
  const holders = weights.map(() => 0);
  all.forEach((text) => weighings(text).forEach((id) => holders[id]++));
  const written = all.filter((text) => text.parts[0].failure == null).length;
  all.forEach((text, index) => {
    text.index = index;
    text.weak = [...weighings(text)]
      .filter((id) => holders[id] < written || written === 1)
      .map((id) => weights[id])
      .filter(({ weight, source }) => weight < 1 && data.rules[source].kind !== "order")
      .sort((a, b) => a.weight - b.weight);
  });
  const weightAt = (text, i) => text.weak[i]?.weight ?? 1;
  const byWeights = (a, b) => [...a.weak, null]
    .map((_, i) => weightAt(a, i) - weightAt(b, i)).find((gap) => gap !== 0) ?? 0;
  return [...all].sort((a, b) =>
    hasFailed(b) - hasFailed(a)
    || b.forbidden.length - a.forbidden.length
    || b.parts[0].missed - a.parts[0].missed
    || byWeights(a, b));
}

// The words that a rule or fragment gave to a text.
function wordsFrom(text, source) {
  const words = text.parts.flatMap(piecesIn)
    .map((piece) => (piece.source === source || piece.rule === source ? piece.text : "\0")).join("")
    .split("\0").find(hasWords);
  return words ? `“${words.trim()}”` : ruleName(data.rules[source]);
}

function weightRow(id) {
  const { source, weight, base, terms, lowest } = data.texts.weights[id];
  const rule = data.rules[source];
  const term = ({ amount, condition }) =>
    el("code.term", {}, `${amount < 0 ? "" : "+"}${amount} if ${condition}`);
  const held = terms.filter((t) => t.holds);
  const unmet = terms.filter((t) => !t.holds);
  return el(lowest ? "tr.lowest" : "tr", {},
    el("td.number", {}, String(weight)),
    el("td", {},
      ruleName(rule), " ", placeLink(rule), " ",
      lowest && weight < 1 && el("span.badge", {}, "minimum"),
      el("code.wording", {}, rule.wording),
      held.length > 0 && el("div", {}, el("code.term", {}, String(base)), held.map(term)),
      unmet.length > 0 && el("details.soft", {},
        el("summary", {}, `${count(unmet.length, "term")} not met`),
        unmet.map(term))));
}

function chosenPiece(piece) {
  const heading = el("h2", {}, `“${piece.text.trim()}”`, " ", soft(piece.role));
  if (piece.source == null) {
    return heading;
  }
  const others = data.texts.wordings[piece.others].map(({ source, weight }) =>
    ruleCard(data.rules[source], soft(`weight ${weight}`)));
  const rule = data.rules[piece.source];
  return [
    heading,
    el("div.chosen", {},
      ruleCard(rule, link(`used in ${count(rule.uses, "text")}`, { tab: "texts", rule: rule.key })),
      piece.rule !== piece.source && [el("p.soft", {}, "picked by"), ruleCard(data.rules[piece.rule])]),
    el("h3", {}, "Other wordings"),
    el("div.others", {}, others.length > 0 ? items(others) : soft("No other fits this record.")),
  ];
}

// Facts with the same reason and proposals stand together.
function unsaidFacts(part) {
  const groups = new Map();
  for (const fact of part.unsaid) {
    const key = JSON.stringify([fact.note, fact.proposals]);
    groups.set(key, [...groups.get(key) ?? [], fact]);
  }
  return [...groups.values()].map((facts) => [
    el("b", {}, facts.map((fact) => fact.attribute).join(", ")), ": ", prose(noteOf(facts[0].note).text),
    facts[0].proposals.map(({ source, text, proviso }) => el("div.chosen", {},
      ruleCard(data.rules[source]),
      el("p.note", {},
        soft("Once approved", proviso && [", ", prose(proviso)], ": "),
        differences(wordsOf(part), text)[1]))),
  ]);
}

function explanation(text, part, piece) {
  const runnerUp = (other) => [
    el("p.note", {}, differences(wordsOf(part), other.text)[1]),
    el("p.soft", {}, "Lost because ", prose(noteOf(other.note).text), "."),
  ];
  return [
    piece ? chosenPiece(piece) : [el("h2", {}, "No text"), el("p", {}, prose(part.failure ?? "It has nothing to say of this record."))],
    section("Forbidden words", text.forbidden.map(prose)),
    section("Left unsaid", unsaidFacts(part)),
    section("Notes", part.notes.map((id) => prose(noteOf(id).text))),
    section("Rules that come nearest", part.nearest.map(noteOf).map((note) =>
      [ruleCard(data.rules[note.source]), el("p.soft", {}, prose(note.text))])),
    section(`Record ${text.index + 1}, line ${text.line}`, Object.entries(text.record), recordTable),
    section("Weights", part.weights, (ids) => el("table", {}, el("tbody", {}, ids.map(weightRow)))),
    section("House rules", part.house.map((id) => prose(noteOf(id).text))),
    section("Runners-up for the whole text", part.runnersUp.map(runnerUp)),
  ];
}

// A defined value says no attribute, and goes by its own name.
const labelOf = ({ attribute, copied, role }) => present([attribute ?? (copied && role.split(" ")[1])]);

function textRow(text, piece) {
  const unsaid = unsaidIn(text).map((fact) => fact.attribute).join(", ");
  const [weakest] = text.weak;
  const shown = (part) => el("div.text", { dir: "auto" }, part.pieces.length === 0
    ? soft(piece(part.failure ?? "(empty)", [], false, () => explanation(text, part)))
    : piecesIn(part).map((p, i, all) =>
      piece(p.text, labelOf(p), p.copied, () => explanation(text, part, p),
        p.attribute != null && all[i + 1]?.attribute === p.attribute && hasWords(all[i + 1].text))));
  return el("li", {},
    el("div.meta", {},
      el("span", {}, `Record ${text.index + 1}`),
      hasFailed(text) && el("span.badge.bad", {}, "no text"),
      text.forbidden.length > 0 && el("span.badge.bad", {}, "forbidden words"),
      unsaid !== "" && el("span.badge", {}, `unsaid: ${unsaid}`),
      weakest && el("span.weakest", {},
        `weakest wording, at ${weakest.weight}: ${wordsFrom(text, weakest.source)}`)),
    text.parts.map((part) => el("div.part", {},
      part.name != null && el("div.name", {}, part.name),
      correctable(text, part, shown(part)))));
}

function recordBox() {
  const go = ({ key, target }) => {
    if (key === "Enter" && target.value !== "" && target.reportValidity()) {
      location.hash = address({ tab: "texts", order: state.order ?? "", row: Number(target.value) });
    }
  };
  return el("label", {}, "Go to record",
    el("input.record", { type: "number", min: 1, max: data.texts.all.length, keydown: go }));
}

const sample = (style, label) => el(`span.fact${style}`, { style: "--hue: 210" }, label);

function textsTab() {
  const ranked = (data.ranked ??= rankTexts());
  const shows = [
    ["", "All texts", () => true],
    ["complete", "Every fact said", (text) => !hasFailed(text) && unsaidIn(text).length === 0],
    ["incomplete", "Any fact unsaid", (text) => unsaidIn(text).length > 0],
    ["failed", "No text", hasFailed],
    ["forbidden", "Forbidden words", (text) => text.forbidden.length > 0],
    ...data.unsaid.map(({ attribute }) => [`unsaid ${attribute}`, `${attribute} unsaid`,
      (text) => unsaidIn(text).some((fact) => fact.attribute === attribute)]),
  ];
  const used = data.rules.filter((rule) => rule.uses > 0);
  return inspector({
    noun: "text",
    controls: [
      searchBox("A word or phrase"),
      choice("Show", "show", shows),
      choice("Rule", "rule", [["", "Any rule"], ...used.map((rule) => [rule.key, rule.key])]),
      choice("Order", "order", [["", "Weakest first"], ["file", "As in the file"]]),
      recordBox(),
    ],
    legend: [sample(".copied", "copied value"), sample("", "fact in other words")],
    select: () => {
      const [, , test] = shows.find(([value]) => value === state.show) ?? shows[0];
      const rule = used.find(({ key }) => key === state.rule);
      return (state.order === "file" ? data.texts.all : ranked)
        .filter((text) => test(text) && (!rule || text.used.includes(rule.id)));
    },
    words: (text) => text.parts.map((part) => part.failure ?? wordsOf(part)).join("\0"),
    key: (text) => text.index + 1,
    row: textRow,
  });
}
