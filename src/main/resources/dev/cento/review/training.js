// The Training tab: how each text of the corpus was aligned, and what was not used.

function alignment(row, chosen) {
  const heads = ["Piece", "Says", "Express", "Core"];
  const cells = (piece) =>
    el("tr", { "aria-current": piece === chosen && "true" },
      el("td", {}, row.text.slice(piece.start, piece.end)),
      el("td", {}, piece.attributes.join(", ")),
      el("td.number", {}, piece.express.toFixed(2)),
      el("td.number", {}, piece.core.toFixed(2)));
  return [
    el("h2", {}, `Line ${row.line} `, soft(`of ${data.training.file}`)),
    section("Not used", row.faults.map(({ reason, detail }) =>
      [el("b", {}, reason), detail !== "" && el("p", {}, detail)])),
    section("Alignment", row.pieces, (found) => [
      el("table", {},
        el("thead", {}, el("tr", {}, heads.map((head) => el("th", { scope: "col" }, head)))),
        el("tbody", {}, found.map(cells))),
      el("p.soft", {},
        "Express is how surely the words point to the fact. ",
        "Core is the share of the fact's texts that use them."),
    ]),
    section("Record", Object.entries(row.record), recordTable),
  ];
}

function trainingRow(row, piece) {
  const parts = [];
  let done = 0;
  const plain = (end) => piece(row.text.slice(done, end), [], false, () => alignment(row));
  for (const found of [...row.pieces].sort((a, b) => a.start - b.start)) {
    if (found.start >= done) {
      const words = row.text.slice(found.start, found.end);
      parts.push(plain(found.start), piece(words, found.attributes, true, () => alignment(row, found)));
      done = found.end;
    }
  }
  return el("li", {},
    el("div.meta", {},
      el("span", {}, `Line ${row.line}`),
      [...new Set(row.faults.map(({ reason }) => reason))]
        .map((reason) => el("span.badge", {}, `not used: ${reason}`))),
    el("div.text", { dir: "auto" }, row.text === ""
      ? soft(piece(row.faults[0]?.detail ?? "(empty)", [], false, () => alignment(row)))
      : [parts, plain(row.text.length)]));
}

function trainingTab() {
  const { rows } = data.training;
  rows.forEach((row, index) => (row.index = index));
  const having = (reason) => rows.filter((row) => row.faults.some((f) => f.reason === reason));
  const reasons = new Set(rows.flatMap((row) => row.faults.map((fault) => fault.reason)));
  const groups = [
    ["All rows", rows],
    ["Used whole", rows.filter((row) => row.faults.length === 0)],
    ["Not used, wholly or in part", rows.filter((row) => row.faults.length > 0)],
    ...[...reasons].map((reason) => [`Not used: ${reason}`, having(reason)]),
  ];
  return inspector({
    noun: "row",
    controls: [
      searchBox("A word or phrase"),
      choice("Show", "show", groups.map(([name, own], id) => [id || "", `${name} (${figure(own.length)})`])),
    ],
    legend: sample(".copied", "words that say a fact"),
    select: () => (groups[state.show] ?? groups[0])[1],
    words: (row) => row.text,
    key: (row) => row.index + 1,
    row: trainingRow,
  });
}
