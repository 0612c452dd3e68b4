// What tables, charts and heat maps share.

const FONT = '12px -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';
const SOFT = "#566170";

/** A new element. Strings among the children become text, never markup. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(label, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, label);
}

/** The numbers that Digits.java wrote at a reference, with null for a gap. */
function unpack(digits, reference) {
  const [offset, count, step, log] = reference.split(",");
  const unit = Number(step);
  const values = new Array(Number(count));
  let at = Number(offset);
  let steps = 0;
  for (let i = 0; i < values.length; i++) {
    let code = 0;
    for (let weight = 1, char = 0; char < 95; weight *= 32) {
      char = digits.charCodeAt(at++);
      code += ((char - 63) % 32) * weight;
    }
    if (code === 0) {
      values[i] = null;
    } else {
      steps += code % 2 ? (code - 1) / 2 : -code / 2;
      values[i] = log ? Math.exp(steps * unit) : steps * unit;
    }
  }
  return values;
}

function numberText(value, percent, precision = 4) {
  const shown = Number((percent ? 100 * value : value).toPrecision(precision));
  const size = Math.abs(shown);
  const text = size !== 0 && (size < 1e-4 || size >= 1e7) ? shown.toExponential() : String(shown);
  return percent ? text + "%" : text;
}

const tip = element("div", { className: "tip", hidden: true });

/** Shows the page's one tooltip beside a point of the window. Each row is {ink, name, text}. */
function showTip(x, y, heading, rows) {
  tip.replaceChildren(element("b", {}, heading), ...rows.map(row => {
    const swatch = element("i", {});
    swatch.style.background = row.ink;
    return element("div", {}, element("span", {}, swatch, row.name), element("span", {}, row.text));
  }));
  tip.hidden = false;
  tip.style.left = "0";
  const { width, height } = tip.getBoundingClientRect();
  tip.style.left = Math.max(4, x + width + 24 < innerWidth ? x + 16 : x - width - 16) + "px";
  tip.style.top = Math.max(4, Math.min(y + 12, innerHeight - height - 4)) + "px";
}

function hideTip() {
  tip.hidden = true;
}
