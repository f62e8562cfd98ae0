// The heading and the tabs. The page is drawn anew from the data and the address.

const root = el("div", {});
const lastSeen = new Map();

// The data that the page shows, which is older than `data` only while an editor is open.
let drawn;

// A rule's key names it in the address, and stays the same when other rules are edited.
function load(fresh) {
  data = fresh;
  data.attributes.forEach(hue);
  const taken = new Map();
  data.rules.forEach((rule, id) => {
    const times = (taken.get(rule.title) ?? 0) + 1;
    taken.set(rule.title, times);
    Object.assign(rule, { id, key: times > 1 ? `${rule.title} (${times})` : rule.title });
  });
}

function heading() {
  const records = data.texts.all.length;
  const rules = writtenRules();
  const figures = present([
    { value: figure(records), label: "records" },
    { value: figure(data.complete), label: "say every fact" },
    { value: figure(records - data.complete - data.failed), label: "leave facts unsaid" },
    { value: figure(data.failed), label: "have no text" },
    { value: `${figure(rules.filter((r) => r.uses > 0).length)} of ${figure(rules.length)}`, label: "rules used" },
    data.changes && {
      value: figure(changedRecords(data.changes.texts.map((text) => text.change))),
      label: "texts changed",
    },
  ]);
  return el("header", {},
    el("div", {},
      el("h1", {}, data.name), soft(`${data.book} on ${data.records}`), " ",
      data.live?.undoable && button(".small", "Undo the last edit", undo)),
    el("ul.figures", {}, figures.map(({ value, label }) => el("li", {}, el("b", {}, value), soft(label)))));
}

function draw() {
  drawn = data;
  const proposals = proposedRules().length;
  const tabs = present([
    { id: "texts", name: "Texts", build: textsTab },
    (proposals > 0 || state.tab === "proposals")
      && { id: "proposals", name: `Proposals (${figure(proposals)})`, build: proposalsTab },
    { id: "rules", name: "Rules", build: rulesTab },
    data.changes && { id: "changes", name: "Changes", build: changesTab },
    data.training && { id: "training", name: "Training", build: trainingTab },
    { id: "rulebook", name: "Rulebook", build: rulebookTab },
  ]);
  const chosen = tabs.find((tab) => tab.id === state.tab) ?? tabs[0];
  state.tab = chosen.id;
  lastSeen.set(chosen.id, state);
  const open = ({ id }) => {
    state = lastSeen.get(id) ?? { tab: id };
    history.pushState(null, "", address(state));
    draw();
    document.getElementById(`${id}-tab`).focus();
  };
  const buttons = tabs.map((tab, place) => el("button", {
    id: `${tab.id}-tab`,
    role: "tab",
    "aria-selected": String(tab === chosen),
    tabindex: tab === chosen ? 0 : -1,
    click: () => open(tab),
    keydown: ({ key, altKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !altKey) {
        open(tabs.at((place + step) % tabs.length));
      }
    },
  }, tab.name));
  document.title = `${data.name}: Cento ${data.live ? "review" : "report"}`;
  fill(root, heading(), el("main", {},
    el("div", { role: "tablist", "aria-label": "Parts of the page" }, buttons),
    el("div", { id: chosen.id, role: "tabpanel", "aria-labelledby": `${chosen.id}-tab` }, chosen.build())));
}

// The line or the piece that the address names.
const target = () =>
  root.querySelector(state.row ? "[aria-pressed=true]" : ".source [aria-current]");

function navigate() {
  state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  draw();
  scrollTo(0, 0);
  const node = target();
  node?.focus({ preventScroll: true });
  if (node?.getBoundingClientRect().bottom > innerHeight) {
    node.scrollIntoView({ block: "center" });
  }
}

// Shows new data with the focus where it was, and the chosen text too, whose rank may have changed.
function redraw() {
  const { name, selectionStart } = document.activeElement;
  const top = target()?.getBoundingClientRect().top;
  draw();
  const field = name && root.querySelector(`[name=${name}]`);
  (field || target())?.focus({ preventScroll: true });
  if (field && selectionStart != null) {
    field.setSelectionRange(selectionStart, selectionStart);
  } else if (top != null && target()) {
    scrollBy(0, target().getBoundingClientRect().top - top);
  }
}

history.scrollRestoration = "manual";
addEventListener("popstate", navigate);
document.body.append(banners, root);
load(JSON.parse(document.getElementById("data").textContent));
navigate();
if (data.live) {
  showFault(data.live.problem);
  follow();
}
