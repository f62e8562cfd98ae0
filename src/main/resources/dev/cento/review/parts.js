// What the tabs are built from. Text enters the page only as text nodes and attribute values.

let data;

// The tab, its filters and the chosen piece. The address holds them too, for Reload and Back.
let state;

const address = (values) =>
  `#${new URLSearchParams(Object.entries(values).filter(([, value]) => value !== ""))}`;

function remember(values) {
  Object.assign(state, values);
  history.replaceState(null, "", address(state));
}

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
const fill = (node, ...children) => node.replaceChildren(...present(children));
const figure = (number) => number.toLocaleString("en");
const count = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const soft = (...children) => el("span.soft", {}, children);
const items = (children) => el("ul.items", {}, children.map((child) => el("li", {}, child)));
const section = (heading, rows, build = items) =>
  rows.length > 0 && [el("h3", {}, heading), build(rows)];
const card = (heading, ...children) => el("section.card", {}, el("h2", {}, heading), children);
const button = (selector, label, click) => el(`button${selector}`, { type: "button", click }, label);
const link = (label, target) => el("a", { href: address(target) }, label);
const recordLink = (index) => link(`Record ${index + 1}`, { tab: "texts", row: index + 1 });
const placeLink = ({ file, line }) =>
  el("a.place", { href: address({ tab: "rulebook", file, line }) },
    file.replace(/.*[/\\]/, "") + (line > 0 ? `:${line}` : ""));

// Cento's messages put the rulebook's own words in backticks.
const prose = (message) =>
  message.split("`").map((part, i) => (i % 2 ? el("code", {}, part) : part));

function shownValue(value) {
  const members = [value].flat();
  if (typeof members[0] !== "object") {
    return members.join(", ");
  }
  return members.map((member) => el("div", {}, Object.entries(member).map(([name, field]) =>
    [soft(name), " ", shownValue(field), " "])));
}

const recordTable = (entries) =>
  el("table", {}, el("tbody", {}, entries.map(([name, value]) =>
    el("tr", {}, el("th.number", { scope: "row" }, name), el("td", {}, shownValue(value))))));

// The members of a numbered group share a hue. The golden angle keeps neighbours far apart.
const stem = (attribute) => attribute.split(" ")[0].replace(/_(\d+|\p{L})$/u, "");
const stems = [];
function hue(attribute) {
  if (!stems.includes(stem(attribute))) {
    stems.push(stem(attribute));
  }
  return Math.round(210 + stems.indexOf(stem(attribute)) * 137.5) % 360;
}

// A control shows the state's value for its name. The first option is the default, with value "".
const choice = (label, name, options) =>
  el("label", {}, label, el("select", { name }, options.map(([value, text]) =>
    el("option", { value, selected: String(value) === state[name] }, text))));

const searchBox = (placeholder) =>
  el("label.search", {}, "Search",
    el("input", { type: "search", name: "search", placeholder, value: state.search }));
