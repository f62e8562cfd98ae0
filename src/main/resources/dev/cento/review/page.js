// The heading and the tabs. A tab is built when it is first opened.

const tabs = present([
  { name: "Texts", build: textsTab },
  { name: "Rules", build: () => rulesTab(showTexts) },
  data.changes && { name: "Changes", build: changesTab },
  data.training && { name: "Training", build: trainingTab },
]);

function openTab(chosen) {
  for (const tab of tabs) {
    tab.button.setAttribute("aria-selected", tab === chosen);
    tab.button.tabIndex = tab === chosen ? 0 : -1;
    tab.panel.hidden = tab !== chosen;
  }
  if (!chosen.view) {
    chosen.view = chosen.build();
    chosen.panel.append(...present([chosen.view.node]));
  }
}

function showTexts(filters) {
  openTab(tabs[0]);
  tabs[0].view.filter(filters);
  tabs[0].button.focus();
}

tabs.forEach((tab, place) => {
  const id = tab.name.toLowerCase();
  tab.panel = el("div", { id, role: "tabpanel", "aria-labelledby": `${id}-tab` });
  tab.button = el("button", {
    id: `${id}-tab`,
    role: "tab",
    "aria-controls": id,
    click: () => openTab(tab),
    keydown: (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) {
        const next = tabs.at((place + step) % tabs.length);
        openTab(next);
        next.button.focus();
      }
    },
  }, tab.name);
});

const figures = [
  [figure(texts.length), "records"],
  [figure(data.complete), "say every fact"],
  [figure(texts.length - data.complete - data.failed), "leave facts unsaid"],
  [figure(data.failed), "have no text"],
  [`${figure(usedRules.length)} of ${figure(writtenRules.length)}`, "rules used"],
  ...(data.changes ? [[figure(changedTexts.length), "texts changed"]] : []),
];

document.title = `${data.name}: Cento report`;
document.body.append(
  el("header", {},
    el("div", {}, el("h1", {}, data.name), soft(`${data.book} on ${data.records}`)),
    el("ul.figures", {}, figures.map(([value, label]) => el("li", {}, el("b", {}, value), soft(label))))),
  el("main", {},
    el("div", { role: "tablist", "aria-label": "Parts of the report" }, tabs.map((tab) => tab.button)),
    tabs.map((tab) => tab.panel)));
openTab(tabs[0]);
