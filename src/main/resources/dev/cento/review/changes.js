// The Changes tab: the texts before and after, by the rule responsible.

// Marks the words between the start and the end that two texts have in common.
function marked(text, other, tag) {
  const [own, theirs] = [text, other].map((words) => words.split(/([^\p{L}\p{M}\p{N}])/u));
  const most = Math.min(own.length, theirs.length);
  let start = 0;
  while (start < most && own[start] === theirs[start]) {
    start++;
  }
  let end = 0;
  while (end < most - start && own.at(-1 - end) === theirs.at(-1 - end)) {
    end++;
  }
  const words = (from, to) => own.slice(from, to).join("");
  return [words(0, start), el(tag, {}, words(start, own.length - end)), words(own.length - end)];
}

const changeName = (change) =>
  change ? `${change.kind.toLowerCase()} ${change.title}` : "several changes together";
const changedTexts = (data.changes?.groups ?? []).flatMap(({ cause, texts }, group) =>
  texts.map((changed) => ({ ...changed, cause, group })));

function changesTab() {
  const { file, rules, groups } = data.changes;
  const side = (label, content) => el("div.pair", {}, soft(label), content);
  const text = (own, other, tag) =>
    el("div.text", { dir: "auto" }, own.failure == null
      ? marked(own.text, other.text, tag)
      : [el("span.badge.bad", {}, "no text"), " ", prose(own.failure)]);
  const rule = (own, other, tag) => el("code", {}, marked(own, other, tag));
  const view = browser({
    noun: "changed text",
    controls: [
      searchBox("Words before or after"),
      choice("Cause", "cause", [
        ["", "Any change"],
        ...groups.map((group, id) => [id, `${changeName(group.cause)} (${group.texts.length})`]),
      ]),
    ],
    select: ({ cause }) => changedTexts.filter((c) => cause === "" || c.group === Number(cause)),
    words: ({ before, after, cause }) => `${before.text} ${after.text} ${changeName(cause)}`,
    row: ({ index, before, after, cause }) =>
      el("li", {},
        el("div.meta", {}, el("span", {}, recordLabel(texts[index])), el("b", {}, changeName(cause))),
        side("Before", text(before, after, "del")),
        side("After", text(after, before, "ins"))),
  });
  const changedRules = browser({
    noun: "changed rule",
    style: "ul.items",
    controls: [],
    select: () => rules,
    row: (change) =>
      el("li", {},
        el("b", {}, changeName(change)),
        change.before !== "" && side("Before", rule(change.before, change.after, "del")),
        change.after !== "" && side("After", rule(change.after, change.before, "ins"))),
  });
  return {
    node: [
      view.form,
      el("div.split", {}, view.body, card(`Rules that differ from ${file}`, changedRules.body)),
    ],
  };
}
