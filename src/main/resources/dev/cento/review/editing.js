// What `cento review` adds to the page: editors, the preview of an edit, and following the files.

// How often the server is asked whether the files have changed, in milliseconds.
const POLL_INTERVAL = 1000;

const banners = el("div.banners", { role: "alert" });
let busy = false;

// Gives the server's answer, or one with `error` if there is none.
async function ask(path, body) {
  try {
    const response = await fetch(path + location.search,
      body && { method: "POST", body: JSON.stringify(body) });
    return response.ok ? await response.json() : { error: await response.text() };
  } catch {
    return { error: "`cento review` has stopped. Start it again, and open the address that it prints." };
  }
}

// Runs one exchange with the server at a time, so that a second click does nothing.
async function exclusively(work) {
  if (!busy) {
    busy = true;
    document.body.classList.add("busy");
    await work().finally(() => {
      busy = false;
      document.body.classList.remove("busy");
    });
  }
}

function announce(style, message, ...more) {
  fill(banners, message != null && el(`div.notice${style}`, {},
    el("span", {}, prose(message)), more, button(".small", "Dismiss", () => fill(banners))));
}

const showFault = (message) => announce(".fault", message);

// Takes the server's data, and shows it unless that would close an editor.
async function reload() {
  const fresh = await ask("data");
  if (fresh.error) {
    showFault(fresh.error);
  } else {
    if (fresh.live.problem != null || data.live.problem != null) {
      showFault(fresh.live.problem);
    }
    load(fresh);
    if (!isEditing()) {
      redraw();
    }
  }
}

const isEditing = () => document.querySelector(".editor") != null;

async function follow() {
  const { version, error } = await ask("version");
  if (error) {
    showFault(error);
    return;
  }
  if (version !== data.live.version && !isEditing() && !document.querySelector("dialog")) {
    await exclusively(reload);
  }
  setTimeout(follow, POLL_INTERVAL);
}

const undo = () => exclusively(async () => {
  const { error } = await ask("undo", { version: data.live.version });
  await reload();
  announce(error ? ".fault" : "", error ?? "The edit is undone.");
});

// Shows what an edit would do. `request` gives it for the data that the page holds at the time.
function preview(request, refuse = showFault, done = () => {}) {
  const refused = async ({ error, stale }) => {
    if (stale) {
      await reload();
    }
    refuse(error);
  };
  return exclusively(async () => {
    const edit = { version: data.live.version, ...request() };
    const answer = await ask("preview", edit);
    if (answer.error) {
      return refused(answer);
    }
    const accept = () => exclusively(async () => {
      const saved = await ask("accept", { version: edit.version, preview: answer.number });
      dialog.close();
      if (saved.error) {
        return refused(saved);
      }
      done();
      await reload();
      announce("", `Saved in ${data.book}.`, button(".small", "Undo", undo));
    });
    const dialog = el("dialog", { "aria-label": "Preview", close: () => dialog.remove() },
      previewOf(answer, edit),
      el("div.buttons", {},
        el("button.primary", { click: accept, autofocus: true }, "Accept"),
        button("", "Cancel", () => dialog.close()),
        soft("Nothing is saved until you accept.")));
    document.body.append(dialog);
    dialog.showModal();
  });
}

function previewOf({ rules, texts, warnings }, edit) {
  const own = texts.filter((text) => text.index === edit.record);
  const others = texts.filter((text) => text.index !== edit.record);
  const row = (text) => changedText(text, `Record ${text.index + 1}`);
  const list = el("ol.rows.touched", {});
  const more = button(".small", "Show more", () => {
    list.append(...others.slice(list.children.length, list.children.length + PAGE_SIZE).map(row));
    more.hidden = list.children.length === others.length;
    list.hidden = others.length === 0;
  });
  more.click();
  const touched = changedRecords(others);
  return [
    el("h2", {}, rules.length > 0
      ? `This changes ${count(rules.length, "rule")}`
      : "This changes no rule"),
    warnings.map((warning) => el("p.fault.mild", {}, prose(warning))),
    items(rules.map((change) => changedRule(change))),
    edit.action === "correct" && el("p.soft", {}, "Your text is also kept as a test in the rulebook."),
    section("Your text", own, () => el("ol.rows", {}, own.map(row))),
    el("h3", {}, `${count(touched, edit.action === "correct" ? "other text" : "text")} changed`),
    list, more,
  ];
}

// Some words with a button that turns them into a box to type in.
function editable(shown, label, words, request, ...options) {
  const open = button(".small", label, () => {
    const box = el("textarea", { "aria-label": label, dir: "auto" }, words);
    const fault = el("p.fault", { role: "alert" });
    const cancel = () => {
      editor.replaceWith(node);
      open.focus();
      if (data !== drawn && !isEditing()) {
        redraw();
      }
    };
    const submit = () => {
      fill(fault);
      preview(() => request(box.value), (error) => fill(fault, prose(error)), cancel);
    };
    const keydown = (event) => {
      const action = { Escape: cancel, Enter: !event.shiftKey && submit }[event.key];
      if (action && event.target === box && !event.isComposing) {
        event.preventDefault();
        event.stopPropagation();
        action();
      }
    };
    const editor = el("div.editor", { keydown }, box, fault,
      el("div.buttons", {}, button(".primary", "Preview", submit), button("", "Cancel", cancel), options));
    node.dispatchEvent(new Event("editing", { bubbles: true }));
    node.replaceWith(editor);
    box.focus();
    box.setSelectionRange(words.length, words.length);
  });
  const node = el("div.editable", { dblclick: () => open.click() }, shown, open);
  return node;
}

// The files may change while an editor is open, so an edit names its record or rule as it was seen.
function correctable(text, part, shown) {
  if (!data.live) {
    return shown;
  }
  const everywhere = el("input", { type: "checkbox" });
  const request = (words) => ({
    action: "correct",
    record: text.index,
    seen: text.record,
    part: part.name,
    text: words,
    everywhere: everywhere.checked,
  });
  const node = editable(shown, "Correct", wordsOf(part), request,
    el("label.soft", {}, everywhere, " My new words are true of every record"));
  // The list stays one tab stop: F2 on a piece opens the editor.
  node.lastChild.tabIndex = -1;
  node.addEventListener("keydown", ({ key }) => key === "F2" && node.lastChild.click());
  return node;
}

const ruleEdit = (action, rule) => ({
  action,
  rule: data.rules.find(({ key }) => key === rule.key)?.id ?? -1,
});

function wording(rule) {
  const shown = el("code.wording", {}, rule.wording);
  return data.live && rule.kind !== "order" && rule.kind !== "always add"
    ? editable(shown, "Edit", rule.wording.slice(1, -1), (text) => ({ ...ruleEdit("reword", rule), text }))
    : shown;
}

const proposalButtons = (rule) => data.live && el("div.buttons", {},
  button(".small", "Approve", () => preview(() => ruleEdit("approve", rule))),
  button(".small", "Reject", () => preview(() => ruleEdit("reject", rule))));
