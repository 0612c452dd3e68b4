// Sorting, search and paging for a table that is complete without them.

const collator = new Intl.Collator("en", { numeric: true });

/** What a cell sorts by: its number in a numeric column, or its text; null if it has none. */
function sortKey(cell, numeric) {
  const text = cell.textContent;
  if (!numeric) return text || null;
  if (text.startsWith("<")) return 0;
  const number = parseFloat(text.replaceAll(",", "").replace("\u221e", "Infinity"));
  return Number.isNaN(number) ? null : number;
}

function setUpTable(figure) {
  const body = figure.querySelector("tbody");
  const headers = [...figure.querySelectorAll("th")];
  const isText = headers.map(header => header.classList.contains("text"));
  const page = Number(figure.dataset.page);
  let rows = [...body.rows];
  let limit = page;

  const search = element("input", { type: "search", placeholder: "Search", ariaLabel: "Search the table" });
  const count = element("span", { className: "note" });
  const more = button("Show more", () => { limit *= 4; show(); }, "button");
  search.oninput = () => { limit = page; show(); };
  if (rows.length > page / 2) {
    figure.querySelector(".scroll").before(element("div", { className: "tools" }, search, count, more));
  } else {
    figure.classList.add("short");
  }

  function show() {
    const words = search.value.toLowerCase().split(/\s+/).filter(word => word);
    const found = rows.filter(row => words.every(word =>
      (row.words ??= [...row.cells].map(cell => cell.textContent).join(" ").toLowerCase()).includes(word)));
    const shown = found.slice(0, limit);
    for (const row of shown) {
      row.hidden = false;
      [...row.cells].forEach((cell, i) => {
        cell.classList.toggle("text", isText[i]);
        cell.classList.toggle("long", cell.textContent.length > 32);
      });
    }
    body.replaceChildren(...shown);
    count.textContent = `${shown.length.toLocaleString("en")} of ${found.length.toLocaleString("en")} rows`;
    more.hidden = shown.length === found.length;
  }

  function sortBy(column) {
    const sign = headers[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const compare = isText[column] ? collator.compare : (a, b) => (a > b) - (a < b);
    headers.forEach(header => header.removeAttribute("aria-sort"));
    headers[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    rows = rows
      .map(row => ({ row, key: sortKey(row.cells[column], !isText[column]) }))
      .sort((a, b) => a.key === null || b.key === null ? (a.key === null) - (b.key === null) : sign * compare(a.key, b.key))
      .map(keyed => keyed.row);
    show();
  }

  const terms = [...figure.querySelectorAll("dt"), ...document.querySelectorAll(".meanings dt")];
  headers.forEach((header, column) => {
    const name = header.textContent;
    header.title = terms.find(term => term.textContent === name)?.nextElementSibling.textContent ?? "";
    header.replaceChildren(button(name, () => sortBy(column)));
  });
  show();
}
