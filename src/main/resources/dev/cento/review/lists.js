// Lists that can be searched and paged, and the panel beside one.

// However many rows there are, only this many are in the document at once.
const PAGE_SIZE = 50;

// `select` gives the rows for the state, and `words` what is searched in each. The page shown is
// the one that holds the row whose `key` is `state.row`.
function browser({ controls, select, words, key, row, noun, style = "ol.rows", shown }) {
  const list = el(style, {});
  const status = el("span", { role: "status" });
  const turns = [];
  const form = el("form.controls", {
    submit: (event) => event.preventDefault(),
    input: ({ target }) => {
      if (target.name) {
        remember({ [target.name]: target.value, row: "", piece: "" });
        refresh();
      }
    },
  }, controls);
  let matches = [];
  let first = 0;

  function pager(...content) {
    const pair = [["Previous", -PAGE_SIZE], ["Next", PAGE_SIZE]].map(([label, step]) => {
      const node = button("", label, () => {
        remember({ row: key(matches[first + step]), piece: "" });
        refresh();
        form.scrollIntoView({ block: "nearest" });
      });
      turns.push({ node, step });
      return node;
    });
    return el("div.pager", {}, content, pair);
  }

  function refresh() {
    const sought = phrasePattern(state.search);
    matches = select().filter((item) =>
      !sought || (item.folded ??= fold(words(item))).search(sought) >= 0);
    const place = Math.max(0, matches.findIndex((item) => String(key(item)) === String(state.row)));
    first = place - (place % PAGE_SIZE);
    const rows = matches.slice(first, first + PAGE_SIZE);
    fill(list, rows.map(row));
    list.hidden = rows.length === 0;
    if (sought) {
      list.querySelectorAll(".text").forEach((text) => markMatches(text, sought));
    }
    const paged = matches.length > PAGE_SIZE;
    status.textContent = (paged ? `${figure(first + 1)}–${figure(first + rows.length)} of ` : "")
      + count(matches.length, noun);
    for (const { node, step } of turns) {
      node.disabled = !(first + step in matches);
      node.hidden = !paged;
    }
    shown?.(list.children[place - first]);
  }

  const view = { form, list, head: pager(status), foot: pager(), refresh };
  refresh();
  return view;
}

// A `browser` of texts beside a panel that tells about the chosen piece. In a narrow window the
// panel lies over the foot of the page, from when a piece is chosen until it is closed.
function inspector(options) {
  const body = el("div.about", {});
  const detail = el("aside.card.detail", { "aria-label": "Details", tabindex: 0 },
    button(".close", "Close", close), body);
  const abouts = new WeakMap();
  let chosen = null;
  let rowKey;

  function close() {
    detail.classList.remove("open");
    chosen?.focus();
  }

  function choose(node) {
    chosen?.closest("li").removeAttribute("aria-current");
    chosen?.setAttribute("aria-pressed", "false");
    chosen?.setAttribute("tabindex", -1);
    chosen = node;
    node.closest("li").setAttribute("aria-current", "true");
    node.setAttribute("aria-pressed", "true");
    node.setAttribute("tabindex", 0);
    fill(body, abouts.get(node)());
    detail.scrollTop = 0;
  }

  const piecesOf = (row) => [...row?.querySelectorAll(".piece") ?? []];

  const rememberChosen = () =>
    remember({ row: chosen.dataset.row, piece: piecesOf(chosen.closest("li")).indexOf(chosen) });

  function visit(node, opening) {
    choose(node);
    if (opening) {
      detail.classList.add("open");
    }
    node.focus({ preventScroll: true });
        node.closest("li").scrollIntoView({ block: "nearest" });
    node.scrollIntoView({ block: "nearest" });
    rememberChosen();
  }

  // The list is one tab stop, so that Tab goes on to the panel.
  function move(event) {
    const node = event.currentTarget;
    const row = node.closest("li");
    const pieces = piecesOf(row);
    const target = {
      Enter: node,
      " ": node,
      ArrowLeft: pieces[pieces.indexOf(node) - 1],
      ArrowRight: pieces[pieces.indexOf(node) + 1],
      ArrowUp: piecesOf(row.previousElementSibling)[0],
      ArrowDown: piecesOf(row.nextElementSibling)[0],
    }[event.key];
    if (target && !event.altKey) {
      event.preventDefault();
      visit(target, target === node);
    }
  }

  // Spaces stay outside the highlight. Of a run that says one fact, the last piece has the label.
  function piece(text, attributes, copied, about, runsOn = false) {
    const [, before, core, after] = text.match(/^(\s*)(.*?)(\s*)$/s);
    if (!core) {
      return text;
    }
    const node = el("span.piece", {
      role: "button",
      tabindex: -1,
      "aria-pressed": "false",
      "data-row": rowKey,
      click: () => visit(node, true),
      keydown: move,
    }, core);
    abouts.set(node, about);
    if (attributes.length > 0 && hasWords(core)) {
      node.classList.add("fact");
      node.classList.toggle("copied", copied);
      node.classList.toggle("labelled", !runsOn);
      node.dataset.attribute = attributes.join(" + ");
      node.style.setProperty("--hue", hue(attributes[0]));
    }
    return [before, node, after];
  }

  const labels = el("input", {
    type: "checkbox",
    checked: state.labels !== "off",
    input: () => remember({ labels: labels.checked ? "" : "off" }),
  });
  const view = browser({
    ...options,
    row: (item) => {
      rowKey = options.key(item);
      return options.row(item, piece);
    },
    shown: (row) => {
      const pieces = piecesOf(row);
      fill(body, soft("Nothing matches."));
      if (pieces.length > 0) {
        choose(pieces[state.piece] ?? pieces[0]);
      }
    },
  });
  // The panel shows the record whose text is about to be corrected.
  view.list.addEventListener("editing", ({ target }) => {
    choose(target.querySelector("[aria-pressed=true]") ?? piecesOf(target)[0]);
    detail.classList.remove("open");
    rememberChosen();
  });
  view.head.firstChild.after(el("div.legend", {},
    options.legend, el("label.switch", {}, labels, "Attribute names")));
  const keydown = (event) => event.key === "Escape" && close();
  return [view.form, view.head, el("div.split", { keydown }, view.list, detail, view.foot)];
}
