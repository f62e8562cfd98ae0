// The Rules tab: how often each rule is used, the facts left unsaid, and the warnings of `check`.

const writtenRules = data.rules.map((rule, id) => ({ ...rule, id })).filter((r) => r.uses != null);
const usedRules = writtenRules.filter((rule) => rule.uses > 0).sort((a, b) => b.uses - a.uses);
const unusedRules = writtenRules.filter((rule) => rule.uses === 0);

// The longest bar leaves room for its figure.
const LONGEST_BAR = 75;
const bar = (value, most) =>
  el("div.bar", {}, el("i", { style: `width: ${(LONGEST_BAR * value) / most}%` }), figure(value));

function rulesTab(showTexts) {
  const kinds = [...new Set(writtenRules.map((rule) => rule.kind))];
  const list = (rules, style, row) => {
    const view = browser({
      noun: "rule",
      style,
      controls: [
        searchBox("A name or some words"),
        choice("Kind", "kind", [["", "All kinds"], ...kinds.map((kind) => [kind, kind])]),
      ],
      select: ({ kind }) => rules.filter((rule) => kind === "" || rule.kind === kind),
      words: (rule) => `${rule.name} ${rule.wording}`,
      row,
    });
    return rules.length > 0 ? [view.form, view.body] : soft("None.");
  };
  const used = list(usedRules, "ol.chart", (rule) =>
    el("li", {},
      el("div", {},
        link(ruleName(rule), () => showTexts({ rule: rule.id })), " ", soft(rule.place),
        wording(rule)),
      bar(rule.uses, usedRules[0].uses)));
  const unused = list(unusedRules, "ul.items", (rule) =>
    el("li", {}, ruleHeading(rule.id), wording(rule)));
  const unsaid = el("ol.chart", {}, data.unsaid.map(({ attribute, records }) =>
    el("li", {},
      link(attribute, () => showTexts({ state: `unsaid ${attribute}` })),
      bar(records, data.unsaid[0].records))));
  const warnings = items(data.warnings.map(({ place, message }) =>
    [soft(place), el("p.note", {}, prose(message))]));
  return {
    node: el("div.split", {},
      card("Texts that use each rule", used),
      el("div", {},
        card("Facts left unsaid", data.unsaid.length > 0 ? unsaid : soft("None.")),
        data.warnings.length > 0 && card("Warnings", warnings),
        card("Rules never used for these records", unused))),
  };
}
