// The Texts tab: each text, and the explanation of the chosen piece.

const { pieces, weights, notes, all: texts } = data.texts;
texts.forEach((text, index) => {
  text.number = index + 1;
  text.lowest = weights[text.weights.find((id) => weights[id].lowest)]?.weight ?? 0;
  text.shortfall = text.weights.reduce((sum, id) => sum + Math.max(0, 1 - weights[id].weight), 0);
});

const ruleName = (rule) => `${rule.kind} ${rule.name}`.trim();
const wording = (rule) => el("code.wording", { title: rule.wording }, rule.wording);
const ruleHeading = (id) =>
  [el("b", {}, ruleName(data.rules[id])), " ", soft(data.rules[id].place)];
const recordLabel = (text) => `Record ${text.number}`;

// The steps of selection, worst first.
const byConfidence = [...texts].sort((a, b) =>
  (b.failure != null) - (a.failure != null)
  || b.missed - a.missed
  || a.lowest - b.lowest
  || b.shortfall - a.shortfall);

function weightRow(id) {
  const { source, weight, base, terms, lowest } = weights[id];
  const term = ({ amount, condition }) =>
    el("code.term", {}, `${amount < 0 ? "" : "+"}${amount} if ${condition}`);
  const held = terms.filter((t) => t.holds);
  const unmet = terms.filter((t) => !t.holds);
  return el(lowest ? "tr.lowest" : "tr", {},
    el("td.number", {}, String(weight)),
    el("td", {},
      ruleName(data.rules[source]), " ", soft(data.rules[source].place), " ",
      lowest && el("span.badge", {}, "minimum"),
      wording(data.rules[source]),
      held.length > 0 && el("div", {}, el("code.term", {}, String(base)), held.map(term)),
      unmet.length > 0 && el("details.soft", {},
        el("summary", {}, `${count(unmet.length, "term")} not met`),
        unmet.map(term))));
}

function runnersUp(text) {
  const loss = (note) => el("p.soft", {}, "Lost because ", prose(note.text), ".");
  const others = text.runnersUp.map((other) => [
    el("p", {}, other.text),
    el("p.soft", {}, "From ", notes[other.note].sources.map((id) => data.rules[id].name).join(", ")),
    loss(notes[other.note]),
  ]);
  const rivals = [...new Set(text.weights.flatMap((id) => weights[id].rivals))].map((id) => {
    const rule = data.rules[notes[id].sources[0]];
    return [ruleName(rule), " ", el("code", {}, rule.wording), loss(notes[id])];
  });
  return [...others, ...rivals];
}

function chosenPiece(piece) {
  const role = piece.copied ? "is copied from" : "says";
  const rule = (id) => [el("p", {}, ruleHeading(id)), wording(data.rules[id])];
  return [
    el("h2", {}, `“${piece.text.trim()}”`, piece.attribute && [" ", soft(`${role} ${piece.attribute}`)]),
    piece.source != null && el("div.chosen", {},
      rule(piece.source),
      piece.rule !== piece.source && [el("p.soft", {}, "picked by"), rule(piece.rule)]),
  ];
}

function explanation(text, piece) {
  return [
    piece ? chosenPiece(piece) : [el("h2", {}, "No text"), el("p", {}, prose(text.failure ?? ""))],
    section("Rules that come nearest", text.nearest.map((id) =>
      [ruleHeading(notes[id].sources[0]), el("p.soft", {}, prose(notes[id].text))])),
    section("Weights", text.weights, (ids) => el("table", {}, el("tbody", {}, ids.map(weightRow)))),
    section("Left unsaid", text.unsaid.map((fact) =>
      [el("b", {}, fact.attribute), ": ", prose(notes[fact.note].text)])),
    section("House rules", text.house.map((id) => prose(notes[id].text))),
    section("Runners-up", runnersUp(text)),
    section(`${recordLabel(text)}, line ${text.line}`, Object.entries(text.record), recordTable),
  ];
}

function textRow(text, piece) {
  const own = text.pieces.map((id) => pieces[id]);
  const unsaid = text.unsaid.map((fact) => fact.attribute).join(", ");
  return el("li", {},
    el("div.meta", {},
      el("span", {}, recordLabel(text)),
      text.failure == null
        ? el("span", {}, `lowest weight ${text.lowest} · total shortfall ${+text.shortfall.toFixed(4)}`)
        : el("span.badge.bad", {}, "no text"),
      unsaid && el("span.badge", {}, `unsaid: ${unsaid}`)),
    el("div.text", { dir: "auto" }, own.length === 0
      ? piece(text.failure ?? "(empty)", [], false, () => explanation(text))
      : own.map((p) =>
        piece(p.text, p.attribute ? [p.attribute] : [], p.copied, () => explanation(text, p)))));
}

function textsTab() {
  const states = new Map([
    ["", () => true],
    ["complete", (text) => text.failure == null && text.unsaid.length === 0],
    ["incomplete", (text) => text.unsaid.length > 0],
    ["failed", (text) => text.failure != null],
    ...data.unsaid.map(({ attribute }) =>
      [`unsaid ${attribute}`, (text) => text.unsaid.some((fact) => fact.attribute === attribute)]),
  ]);
  const option = (rule) => ruleName(rule) + (rule.kind === "fragment" ? ` ${rule.wording}` : "");
  return inspector({
    noun: "text",
    controls: [
      searchBox("Words, values or a rule's name"),
      choice("Show", "state", [
        ["", "All texts"],
        ["complete", "Every fact said"],
        ["incomplete", "Any fact unsaid"],
        ["failed", "No text"],
        ...data.unsaid.map(({ attribute }) => [`unsaid ${attribute}`, `${attribute} unsaid`]),
      ]),
      choice("Rule", "rule", [
        ["", "Any rule"],
        ...data.rules.flatMap((rule, id) => (rule.uses > 0 ? [[id, option(rule)]] : [])),
      ]),
      choice("Order", "order", [["confidence", "Lowest confidence first"], ["file", "As in the file"]]),
    ],
    select: ({ state, rule, order }) =>
      (order === "file" ? texts : byConfidence)
        .filter(states.get(state))
        .filter((text) => rule === "" || text.used.includes(Number(rule))),
    words: (text) => [
      text.failure ?? text.pieces.map((id) => pieces[id].text).join(""),
      factsOf(text.record),
      ...text.used.map((id) => data.rules[id].name),
    ].join(" "),
    row: textRow,
  });
}
