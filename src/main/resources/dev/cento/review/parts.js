// What the tabs are built from. Text enters the page only as text nodes and attribute values.

const data = JSON.parse(document.getElementById("data").textContent);

// However many rows there are, only this many are in the document at once.
const PAGE_SIZE = 50;

function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name, value);
    } else if (value != null && value !== false) {
      node.setAttribute(name, value);
    }
  }
  node.append(...present(children));
  return node;
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false);
const figure = (number) => number.toLocaleString("en");
const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const soft = (...children) => el("span.soft", {}, children);
const items = (children) => el("ul.items", {}, children.map((child) => el("li", {}, child)));
const section = (heading, rows, build = items) =>
  rows.length > 0 && [el("h3", {}, heading), build(rows)];
const card = (heading, ...children) => el("section.card", {}, el("h2", {}, heading), children);
const link = (label, click) => el("button.link", { type: "button", click }, label);

// Cento's messages put the rulebook's own words in backticks.
const prose = (message) =>
  message.split("`").map((part, i) => (i % 2 ? el("code", {}, part) : part));

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const shownValue = (value) => [value].flat().join(", ");
const factsOf = (record) => Object.values(record).map(shownValue).join(" ");

const recordTable = (entries) =>
  el("table", {}, el("tbody", {}, entries.map(([name, value]) =>
    el("tr", {}, el("th.number", { scope: "row" }, name), el("td", {}, shownValue(value))))));

// The members of a numbered group share a hue. The golden angle keeps neighbours far apart.
const stem = (attribute) => attribute.split(" ")[0].replace(/_(\d+|\p{L})$/u, "");
const stems = [...new Set(data.attributes.map(stem))];
function hue(attribute) {
  if (!stems.includes(stem(attribute))) {
    stems.push(stem(attribute));
  }
  return Math.round(210 + stems.indexOf(stem(attribute)) * 137.5) % 360;
}

function choice(label, name, options) {
  const select = el("select", { name },
    options.map(([value, text]) => el("option", { value }, text)));
  return el("label", {}, label, select);
}

const searchBox = (placeholder) =>
  el("label.search", {}, "Search", el("input", { type: "search", name: "search", placeholder }));

// A list with a search box and filters. `select` gives the rows for the form's values.
function browser({ controls, select, words, row, noun, style = "ol.rows", shown = () => {} }) {
  const list = el(style, {});
  const status = el("span.soft", { role: "status" });
  const turn = (step) => () => {
    show(page + step);
    list.scrollIntoView({ block: "start" });
  };
  const back = el("button", { type: "button", click: turn(-1) }, "Previous");
  const next = el("button", { type: "button", click: turn(1) }, "Next");
  const form = el("form.controls", { input: refresh, submit: (e) => e.preventDefault() }, controls);
  const folded = new Map();
  let matches = [];
  let page = 0;

  function searchable(item) {
    if (!folded.has(item)) {
      folded.set(item, fold(words(item)));
    }
    return folded.get(item);
  }

  function refresh() {
    const values = Object.fromEntries(new FormData(form));
    const sought = fold(values.search ?? "").split(/\s+/).filter(Boolean);
    matches = select(values).filter((item) => sought.every((w) => searchable(item).includes(w)));
    show(0);
  }

  function show(number) {
    page = number;
    const first = page * PAGE_SIZE;
    const rows = matches.slice(first, first + PAGE_SIZE);
    list.replaceChildren(...rows.map(row));
    list.hidden = rows.length === 0;
    const range = matches.length > PAGE_SIZE
      ? `${figure(first + 1)}–${figure(first + rows.length)} of `
      : "";
    status.textContent = range + count(matches.length, noun);
    back.disabled = page === 0;
    next.disabled = first + PAGE_SIZE >= matches.length;
    back.hidden = next.hidden = matches.length <= PAGE_SIZE;
    shown(list);
  }

  function filter(values) {
    form.reset();
    Object.entries(values).forEach(([name, value]) => (form.elements[name].value = value));
    refresh();
  }

  refresh();
  return { form, filter, body: el("div", {}, list, el("div.pager", {}, status, back, next)) };
}

// A `browser` of texts beside a panel that tells about the chosen piece.
function inspector(options) {
  const detail = el("aside.card.detail", { "aria-label": "Details", tabindex: 0 });

  function choose(node, about) {
    const list = node.closest("ol");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
    list.querySelector(".piece[tabindex='0']")?.setAttribute("tabindex", -1);
    node.closest("li").setAttribute("aria-current", "true");
    node.setAttribute("aria-pressed", "true");
    node.setAttribute("tabindex", 0);
    detail.replaceChildren(...present([about()]));
  }

  // The list is one tab stop, so that Tab goes on to the pager and the panel.
  function move(event) {
    const node = event.currentTarget;
    const row = node.closest("li");
    const pieces = [...row.querySelectorAll(".piece")];
    const target = {
      Enter: node,
      " ": node,
      ArrowLeft: pieces[pieces.indexOf(node) - 1],
      ArrowRight: pieces[pieces.indexOf(node) + 1],
      ArrowUp: row.previousElementSibling?.querySelector(".piece"),
      ArrowDown: row.nextElementSibling?.querySelector(".piece"),
    }[event.key];
    if (target) {
      event.preventDefault();
      target.click();
      target.focus();
    }
  }

  // Spaces stay outside the highlight.
  function piece(text, attributes, copied, about) {
    const [, before, core, after] = text.match(/^(\s*)(.*?)(\s*)$/s);
    if (!core) {
      return text;
    }
    const node = el("span.piece", {
      role: "button",
      tabindex: -1,
      "aria-pressed": "false",
      click: () => choose(node, about),
      keydown: move,
    }, core);
    if (attributes.length > 0 && /[^\p{P}]/u.test(core)) {
      node.classList.add("fact");
      node.classList.toggle("copied", copied);
      node.dataset.attribute = attributes.join(" + ");
      node.style.setProperty("--hue", hue(attributes[0]));
    }
    return [before, node, after];
  }

  const labels = el("input", {
    type: "checkbox",
    checked: true,
    input: (event) => {
      event.stopPropagation();
      view.body.classList.toggle("unlabelled", !labels.checked);
    },
  });
  const view = browser({
    ...options,
    controls: [options.controls, el("label.switch", {}, labels, "Attribute names")],
    row: (item) => options.row(item, piece),
    shown: (list) => {
      detail.replaceChildren(soft("Nothing matches."));
      list.querySelector(".piece")?.click();
    },
  });
  view.form.addEventListener("reset", () => view.body.classList.remove("unlabelled"));
  return { ...view, node: [view.form, el("div.split", {}, view.body, detail)] };
}
