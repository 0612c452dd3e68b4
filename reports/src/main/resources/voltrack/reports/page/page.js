// Brings the page to life, and unpacks its panels as they are asked for.

let links = 0;

function setUpBlocks(root, digits) {
  const link = { key: "link" + links++, charts: [] };
  root.querySelectorAll(".grid").forEach(setUpTable);
  root.querySelectorAll(".chart").forEach(figure => setUpChart(figure, digits, link));
  root.querySelectorAll(".heatmap").forEach(figure => setUpHeatMap(figure, digits));
}

function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), char => char.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).text();
}

/** Returns {names, open, details} once the first panel is drawn. */
async function setUpDetails(details, number) {
  const panels = [...details.querySelectorAll("script")];
  const names = panels.map(panel => panel.dataset.name ?? "");
  const heading = element("h3", {});
  const view = element("div", { className: "panel" });
  const choices = element("datalist", { id: "choices-" + number });
  const label = "Find: " + details.dataset.label.toLowerCase();
  const search = element("input", { type: "search", placeholder: label, ariaLabel: label });
  const place = element("span", { className: "note" });
  let current = 0;

  async function open(index) {
    const wanted = current = (index + panels.length) % panels.length;
    const [markup, digits] = panels[wanted].textContent.split(" ");
    const html = await inflate(markup);
    if (wanted !== current) return;
    view.querySelectorAll(".chart").forEach(figure => figure.plot.destroy());
    // The templates escaped this markup as they did the rest of the page.
    view.innerHTML = html;
    heading.textContent = names[wanted];
    place.textContent = `${wanted + 1} of ${panels.length.toLocaleString("en")}`;
    setUpBlocks(view, digits);
  }

  const matches = () => names.filter(name => name.toLowerCase().includes(search.value.toLowerCase()));
  const suggest = () => choices.replaceChildren(...matches().slice(0, 50).map(value => element("option", { value })));
  search.setAttribute("list", choices.id);
  search.onfocus = suggest;
  search.oninput = () => {
    suggest();
    const index = names.indexOf(names.includes(search.value) ? search.value : matches()[0]);
    if (search.value && index >= 0) open(index);
  };
  const step = (text, by) => button(text, () => { search.value = ""; open(current + by); }, "button");
  const tools = element("div", { className: "tools" }, search, choices, step("Previous", -1), step("Next", 1), place);
  tools.hidden = heading.hidden = panels.length === 1;
  details.replaceChildren(tools, heading, view);
  await open(0);
  return { names, open, details };
}

function resizeFigures(widthOf) {
  document.querySelectorAll("figure").forEach(figure => figure.resize?.(widthOf(figure)));
}

document.body.append(tip);
document.querySelectorAll("section").forEach(section => setUpBlocks(section, document.getElementById("digits").textContent));
Promise.all([...document.querySelectorAll(".details")].map(setUpDetails)).then(pickers => {
  document.addEventListener("click", event => {
    if (!event.target.matches("td a")) return;
    event.preventDefault();
    const name = event.target.textContent;
    const picker = pickers.find(({ names }) => names.includes(name));
    picker?.open(picker.names.indexOf(name)).then(() => picker.details.scrollIntoView());
  });
  document.body.dataset.ready = "true";
});
addEventListener("scroll", hideTip);
addEventListener("resize", () => resizeFigures(() => undefined));
addEventListener("afterprint", () => resizeFigures(() => undefined));
// Paper is laid out after this event, so the widths are those of A4 and Letter, a little over.
addEventListener("beforeprint", () => resizeFigures(figure => figure.closest(".columns") ? 380 : 780));
