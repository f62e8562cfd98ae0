// The Rules, Proposals and Rulebook tabs.

const writtenRules = () => data.rules.filter((rule) => rule.line > 0 && !rule.proposed);
const proposedRules = () => data.rules.filter((rule) => rule.proposed);

// The longest bar leaves room for its figure.
const LONGEST_BAR = 75;
const bar = (value, most, target) =>
  el("div.bar", {},
    el("i", { style: `width: ${(LONGEST_BAR * value) / most}%` }), link(figure(value), target));

function rulesTab() {
  const rules = writtenRules().sort((a, b) => b.uses - a.uses);
  const kinds = [...new Set(rules.map((rule) => rule.kind))];
  const view = browser({
    noun: "rule",
    style: "ol.chart",
    controls: [
      searchBox("A name or some words"),
      choice("Kind", "kind", [["", "All kinds"], ...kinds.map((kind) => [kind, kind])]),
      choice("Show", "show", [["", "All rules"], ["unused", "Never used"]]),
    ],
    select: () => rules.filter((rule) =>
      (!state.kind || rule.kind === state.kind) && (!state.show || rule.uses === 0)),
    words: (rule) => `${rule.name} ${rule.wording}`,
    key: (rule) => rule.id,
    row: (rule) => el("li", {}, ruleCard(rule), rule.uses > 0
      ? bar(rule.uses, rules[0].uses, { tab: "texts", rule: rule.key })
      : soft("never used for these records")),
  });
  const unsaid = el("ol.chart", {}, data.unsaid.map(({ attribute, records }) =>
    el("li", {}, attribute,
      bar(records, data.unsaid[0].records, { tab: "texts", show: `unsaid ${attribute}` }))));
  const warnings = items(data.warnings.map(({ position, message }) =>
    [placeLink(position), el("p.note", {}, prose(message))]));
  return el("div.split", {},
    card("Texts that use each rule", view.form, view.head, view.list, view.foot),
    el("div", {},
      card("Facts left unsaid", data.unsaid.length > 0 ? unsaid : soft("None.")),
      data.warnings.length > 0 && card("Warnings", warnings)));
}

// Those that would help most texts come first.
function proposalsTab() {
  const helped = new Map(proposedRules().map((rule) => [rule.id, []]));
  data.texts.all.forEach((text, index) => unsaidIn(text).forEach(({ attribute, proposals }) =>
    proposals.forEach((proposal) => helped.get(proposal.source).push({ ...proposal, index, attribute }))));
  const distinct = (rule, field) => [...new Set(helped.get(rule.id).map((help) => help[field]))];
  const rules = proposedRules().map((rule) => ({ rule, texts: distinct(rule, "index").length }))
    .sort((a, b) => b.texts - a.texts);
  const view = browser({
    noun: "proposal",
    controls: searchBox("A name or some words"),
    select: () => rules,
    words: ({ rule }) => `${rule.name} ${rule.wording}`,
    key: ({ rule }) => rule.id,
    row: ({ rule, texts }) => {
      const [first] = helped.get(rule.id);
      return el("li.proposal", {}, ruleCard(rule), first
        ? el("div", {},
          el("p", {}, `It would say ${distinct(rule, "attribute").join(", ")} in ${count(texts, "text")}`,
            first.proviso && [", ", prose(first.proviso)], "."),
          el("p.note", {}, recordLink(first.index), " ",
            differences(wordsOf(data.texts.all[first.index].parts[0]), first.text)[1]))
        : soft("It would say no fact that these texts leave unsaid."));
    },
  });
  const advice = data.live ? "until you approve it" : "until its mark `proposed` is removed";
  return [
    el("p.soft.lead", {}, prose(`A proposal lacks the evidence to be trusted. No text uses it ${advice}.`)),
    view.form, view.head, view.list, view.foot,
  ];
}

const rulebookTab = () => Object.entries(data.files).map(([file, source]) =>
  card(file, el("ol.source", {}, source.trimEnd().split(/\r\n?|\n/).map((line, i) => {
    const sought = file === state.file && i + 1 === Number(state.line);
    return el("li", sought ? { "aria-current": "true", tabindex: -1 } : {}, el("code", {}, line));
  }))));
