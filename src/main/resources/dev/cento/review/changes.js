// The Changes tab: the texts before and after, under each rule responsible.

const changeName = (change) => `${change.kind.toLowerCase()} ${change.title}`;
const side = (label, content) => el("div.pair", {}, soft(label), content);
const changedRecords = (texts) => new Set(texts.map((text) => text.index)).size;

function changedRule(change, ...more) {
  const [before, after] = differences(
    ...[change.before, change.after].map((rule) => rule.replace(/(?<!#.*)\n +(?!["#\s])/g, " ")));
  return [
    el("p", {}, el("b", {}, changeName(change)), " ", more),
    change.before !== "" && side("Before", el("code.note", {}, before)),
    change.after !== "" && side("After", el("code.note", {}, after)),
  ];
}

function changedText({ part, before, after }, ...meta) {
  const [was, now] = differences(before.text, after.text);
  const shown = ({ failure }, words) =>
    el("div.text", { dir: "auto" },
      failure == null ? words : [el("span.badge.bad", {}, "no text"), " ", prose(failure)]);
  return el("li", {},
    el("div.meta", {}, meta, part != null && el("span.name", {}, part)),
    side("Before", shown(before, was)),
    side("After", shown(after, now)));
}

const place = ({ position }) => position && [placeLink(position), " "];

function changesTab() {
  const { file } = data.changes;
  const [rules, texts] = [data.changes.rules, data.changes.texts]
    .map((list) => list.map(({ change, ...more }) => ({ ...change, ...more })));
  const caused = (id) => texts.filter((text) => text.causes.includes(id));
  const causes = rules.map((change, id) => ({ ...change, id, texts: caused(id) }))
    .sort((a, b) => b.texts.length - a.texts.length);
  const view = browser({
    noun: "changed text",
    controls: [
      searchBox("Words before or after"),
      choice("Cause", "cause", [
        ["", "Any change"],
        ...causes.filter((cause) => cause.texts.length > 0)
          .map((cause) => [cause.id, `${changeName(cause)} (${figure(changedRecords(cause.texts))})`]),
      ]),
    ],
    select: () => (state.cause ? caused(Number(state.cause)) : texts),
    words: ({ before, after }) => `${before.text}\0${after.text}`,
    key: (text) => `${text.index + 1}${text.part ?? ""}`,
    row: (text) => changedText(text, recordLink(text.index), text.causes.length === 0
      ? el("b", {}, "several changes together")
      : text.causes.map((id) => el("span", {}, el("b", {}, changeName(rules[id])), " ", place(rules[id])))),
  });
  return [
    view.form, view.head,
    el("div.split", {},
      el("div", {}, view.list, view.foot),
      card(`Rules that differ from ${file}`, items(causes.map((cause) =>
        changedRule(cause, place(cause), cause.texts.length > 0
          && link(count(changedRecords(cause.texts), "text"), { tab: "changes", cause: cause.id })))))),
  ];
}
