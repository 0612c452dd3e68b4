// Charts. uPlot draws the axes and lines and handles the cursor; dots and markers are drawn over them.

const DAY = 86400000;
const DASHES = [[], [6, 4], [2, 3], [9, 3, 2, 3]];
const LABEL_LENGTH = { MONTH: 7, DAY: 10, TIME: 19 };

function readAxis(encoded) {
  const [percent, log, min, max, ...label] = encoded.split(",");
  return { percent: !!percent, log: !!log, min: Number(min), max: Number(max), label: label.join(",") };
}

function readTraces(figure, digits) {
  const namesByInk = new Map();
  return [...figure.querySelectorAll("data")].map(node => {
    const [x, y] = node.value.split(" ").map(reference => unpack(digits, reference));
    const trace = { kind: node.className, name: node.textContent, ink: node.dataset.ink, show: !node.hidden, x, y };
    trace.marker = trace.kind === "vertical" || trace.kind === "horizontal";
    // Lines that would look alike are told apart by their dashes.
    const look = trace.ink + node.dataset.dashed;
    const alike = namesByInk.get(look) ?? [];
    if (trace.kind === "line" && !alike.includes(trace.name)) namesByInk.set(look, [...alike, trace.name]);
    const turn = alike.includes(trace.name) ? alike.indexOf(trace.name) : alike.length;
    trace.dash = DASHES[(turn + (node.dataset.dashed === "true" ? 1 : 0)) % DASHES.length];
    return trace;
  });
}

/** The least and greatest value that the shown traces have between two x. */
function extent(traces, from, to) {
  let [min, max] = [Infinity, -Infinity];
  for (const trace of traces.filter(trace => trace.show && trace.kind !== "vertical" && trace.kind !== "backdrop")) {
    if (trace.kind === "bars" || trace.kind === "area") [min, max] = [Math.min(min, 0), Math.max(max, 0)];
    const reach = trace.kind === "points" ? 0 : 1;
    trace.y.forEach((value, i) => {
      const inView = (trace.x[i + reach] ?? trace.x[i]) >= from && (trace.x[i - reach] ?? trace.x[i]) <= to;
      if (value !== null && (trace.marker || inView)) {
        min = Math.min(min, value);
        max = Math.max(max, value);
      }
    });
  }
  return min <= max ? [min, max] : [1, 1];
}

function padded(axis, [min, max], share) {
  const [low, high] = axis.log ? [Math.log(min), Math.log(max)] : [min, max];
  const margin = high > low ? (high - low) * share : Math.abs(high) / 10 || 1;
  const ends = [low - margin, high + margin].map(end => axis.log ? Math.exp(end) : end);
  return [Number.isNaN(axis.min) ? ends[0] : axis.min, Number.isNaN(axis.max) ? ends[1] : axis.max];
}

/** Round values for a logarithmic axis, few enough to label. */
function logSplits(min, max, room) {
  const decades = Math.log10(max / min);
  if (decades < 0.7) {
    const step = 10 ** Math.ceil(Math.log10((max - min) / room));
    const unit = [step / 5, step / 2, step].find(size => (max - min) / size <= room);
    return Array.from({ length: room + 1 }, (_, i) => (Math.ceil(min / unit) + i) * unit).filter(value => value <= max);
  }
  const multiples = decades * 3 <= room ? [1, 2, 5] : decades * 2 <= room ? [1, 3] : [1];
  const splits = [];
  for (let power = Math.floor(Math.log10(min)); 10 ** power <= max; power += Math.ceil(decades / room)) {
    splits.push(...multiples.map(multiple => multiple * 10 ** power));
  }
  return splits.filter(value => value >= min && value <= max);
}

function axisOptions(axis, horizontal, dated) {
  const options = { font: FONT, labelFont: FONT, stroke: SOFT, grid: { stroke: "#eceff3", width: 1 }, ticks: { show: false }, gap: 4 };
  Object.assign(options, horizontal ? { size: 24, space: 64 } : { size: 52, space: 34 });
  if (axis.label) Object.assign(options, { label: axis.label, labelSize: 18 });
  if (dated) {
    options.values = [[365 * DAY, "{YYYY}"], [28 * DAY, "{YYYY}-{MM}"], [DAY, "{YYYY}-{MM}-{DD}"], [60000, "{MM}-{DD} {HH}:{mm}"], [1, "{HH}:{mm}:{ss}"]];
    options.space = (plot, index, min, max) => max - min > 4 * 365 * DAY ? 48 : 84;
  } else {
    options.values = (plot, splits) => splits.map(value => numberText(value, axis.percent, 7));
  }
  if (axis.log) {
    options.splits = (plot, index, min, max) => logSplits(min, max, horizontal ? Math.max(3, Math.floor(plot.width / 70)) : 7);
    options.filter = (plot, splits) => splits;
  }
  return options;
}

function drawDot(context, x, y, radius, ink) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: ink, strokeStyle: "#fff", lineWidth: radius / 3.5 });
  context.fill();
  context.stroke();
}

function drawLine(context, from, to, width, ink, dash) {
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  Object.assign(context, { strokeStyle: ink, lineWidth: width });
  context.setLineDash(dash);
  context.stroke();
  context.setLineDash([]);
}

function barPath(plot, trace) {
  const path = new Path2D();
  const zero = plot.valToPos(0, "y", true);
  trace.x.forEach((x, i) => {
    if (trace.y[i] === null || x < plot.scales.x.min || x > plot.scales.x.max) return;
    const at = Math.round(plot.valToPos(x, "x", true));
    path.moveTo(at, zero);
    path.lineTo(at, plot.valToPos(trace.y[i], "y", true));
  });
  return path;
}

function drawOverlays(plot, traces) {
  const { ctx: context, bbox: { left, top, width, height } } = plot;
  const ratio = uPlot.pxRatio;
  const place = (trace, i) => [plot.valToPos(trace.x[i], "x", true), plot.valToPos(trace.y[i], "y", true)];
  context.save();
  context.beginPath();
  context.rect(left - 4 * ratio, top, width + 8 * ratio, height);
  context.clip();
  context.setLineDash([]);
  let labels = 0;
  for (const trace of traces.filter(trace => trace.show)) {
    if (trace.kind === "points" || (trace.kind === "line" && trace.x.length === 1)) {
      const radius = (trace.x.length > 400 ? 2 : 3.2) * ratio;
      trace.y.forEach((y, i) => y !== null && drawDot(context, ...place(trace, i), radius, trace.ink));
    } else if (trace.marker) {
      const [x, y] = place(trace, 0);
      const upright = trace.kind === "vertical";
      const ends = upright ? [[x, top], [x, top + height]] : [[left, y], [left + width, y]];
      drawLine(context, ...ends, ratio, trace.ink, [3 * ratio, 3 * ratio]);
      const leftward = upright && x > left + width * 0.7;
      Object.assign(context, {
        font: FONT.replace("12", 12 * ratio), textAlign: leftward ? "right" : "left", textBaseline: "bottom",
        fillStyle: "#1b2430", strokeStyle: "#fff", lineWidth: 3 * ratio, lineJoin: "round",
      });
      const at = upright
        ? [x + (leftward ? -4 : 4) * ratio, top + 15 * ratio * (1 + labels++ % 4)]
        : [left + 4 * ratio, Math.max(y - 2 * ratio, top + 14 * ratio)];
      context.strokeText(trace.name, ...at);
      context.fillText(trace.name, ...at);
    }
  }
  context.restore();
}

/** The tooltip's rows: each line at its nearest point, and any dot under the cursor. */
function tipRows(plot, traces, xText, yText) {
  const at = plot.data[0][plot.cursor.idx];
  const rows = [];
  for (const trace of traces.filter(trace => trace.show && !trace.marker && trace.x.length)) {
    const i = trace.x.reduce((best, x, j) => Math.abs(x - at) < Math.abs(trace.x[best] - at) ? j : best, 0);
    const near = trace.kind === "points"
      ? Math.abs(plot.valToPos(trace.x[i], "x") - plot.cursor.left) < 5
      : at >= trace.x[0] && at <= trace.x.at(-1);
    if (near && trace.y[i] !== null) {
      const text = yText(trace.y[i]);
      const name = (trace.kind === "points" ? "\u25cf " : "") + trace.name;
      rows.push({ ink: trace.ink, name, text: trace.x[i] === at ? text : `${text} (${xText(trace.x[i])})` });
    }
  }
  return rows;
}

function legendEntry(traces, redraw) {
  const key = element("canvas", { width: 44, height: 24 });
  const context = key.getContext("2d");
  for (const { kind, ink, dash } of traces) {
    if (kind === "points") drawDot(context, 22, 12, 7, ink);
    else if (kind === "bars" || kind === "backdrop") drawLine(context, [4, 12], [44, 12], 20, ink, [5, 5]);
    else drawLine(context, [0, 12], [44, 12], 5, ink, dash.map(length => 2 * length));
  }
  const entry = button(traces[0].name, () => {
    const show = !traces[0].show;
    traces.forEach(trace => { trace.show = show; });
    entry.setAttribute("aria-pressed", show);
    redraw();
  });
  entry.title = "Show or hide";
  entry.setAttribute("aria-pressed", traces[0].show);
  entry.prepend(key);
  return entry;
}

/** A finger dragged sideways selects a range, as the mouse does. */
function zoomByTouch(plot, zoom) {
  const offset = event => event.changedTouches[0].clientX - plot.over.getBoundingClientRect().left;
  let start = 0;
  plot.over.addEventListener("touchstart", event => { start = offset(event); }, { passive: true });
  plot.over.addEventListener("touchend", event => {
    const ends = [start, offset(event)].sort((a, b) => a - b);
    if (ends[1] - ends[0] > 40) zoom(ends.map(end => plot.posToVal(end, "x")));
  });
}

/** Draws a chart. Time charts with the same link, {key, charts}, share their cursor and zoom. */
function setUpChart(figure, digits, link) {
  const [xAxis, yAxis] = [readAxis(figure.dataset.x), readAxis(figure.dataset.y)];
  const time = figure.dataset.time;
  const dated = time in LABEL_LENGTH;
  const xText = x => dated ? new Date(x).toISOString().slice(0, LABEL_LENGTH[time]).replace("T", " ") : numberText(x, xAxis.percent, 7);
  const traces = readTraces(figure, digits);

  const tables = [];
  const series = [{}];
  for (const trace of traces.filter(trace => trace.kind !== "horizontal")) {
    const line = { trace, show: trace.show, stroke: trace.ink, points: { show: false } };
    if (trace.kind === "line") {
      tables.push([trace.x, trace.y]);
      series.push({ ...line, width: trace.x.length > 1000 ? 1.1 : 1.6, dash: trace.dash.map(length => length * uPlot.pxRatio) });
    } else if (trace.kind === "area") {
      tables.push([trace.x, trace.y]);
      series.push({ ...line, width: 1.1, fill: trace.ink + "22", fillTo: 0 });
    } else if (trace.kind === "bars" || trace.kind === "backdrop") {
      tables.push([trace.x, trace.y]);
      series.push({ ...line, paths: plot => ({ stroke: barPath(plot, trace), flags: 0 }) });
    } else {
      const x = [...new Set(trace.x)].filter(value => value !== null).sort((a, b) => a - b);
      tables.push([x, x.map(() => null)]);
      series.push({ ...line, paths: () => null });
    }
  }
  const data = uPlot.join(tables.length ? tables : [[[]]]);
  const whole = padded(xAxis, data[0].length ? [data[0][0], data[0].at(-1)] : [1, 1], time ? 0 : 0.02);

  let view = whole;
  const group = time ? link.charts : [];
  const reset = () => zoom([Math.min(...group.map(chart => chart.whole[0])), Math.max(...group.map(chart => chart.whole[1]))]);
  const zoom = ([min, max]) => group.forEach(chart => chart.plot.setScale("x", { min, max }));
  const legend = element("div", { className: "legend" });
  const holder = element("div", { className: "plot", role: "img", ariaLabel: figure.querySelector("figcaption").textContent });
  figure.append(legend, holder);
  const size = width => ({ width, height: width > 640 ? 270 : 230 });

  const plot = new uPlot({
    ...size(holder.clientWidth),
    ms: 1,
    tzDate: stamp => uPlot.tzDate(new Date(stamp), "Etc/UTC"),
    padding: [8, 18, 0, 0],
    legend: { show: false },
    series,
    scales: {
      x: { time: dated, distr: xAxis.log ? 3 : 1, range: (self, min, max) => (view = min < max ? [min, max] : whole) },
      y: { distr: yAxis.log ? 3 : 1, range: () => padded(yAxis, extent(traces, ...view), 0.05) },
    },
    axes: [axisOptions(xAxis, true, dated), axisOptions(yAxis, false, false)],
    cursor: {
      y: false,
      points: { show: false },
      drag: { setScale: false, dist: 4 },
      bind: { dblclick: () => reset },
      sync: time ? { key: link.key, filters: { pub: type => type === "mousemove" || type === "mouseleave" } } : {},
    },
    hooks: {
      draw: [self => drawOverlays(self, traces)],
      setSelect: [self => {
        const { left, width } = self.select;
        if (width > 0) zoom([self.posToVal(left, "x"), self.posToVal(left + width, "x")]);
        self.setSelect({ width: 0, height: 0 }, false);
      }],
      setCursor: [self => {
        if (self.cursor.idx === null || !self.over.matches(":hover")) return;
        const box = self.over.getBoundingClientRect();
        const rows = tipRows(self, traces, xText, y => numberText(y, yAxis.percent));
        showTip(box.left + self.cursor.left, box.top + self.cursor.top, xText(data[0][self.cursor.idx]), rows);
      }],
    },
  }, data, holder);
  group.push({ plot, whole });
  reset();
  plot.over.addEventListener("mouseleave", hideTip);
  zoomByTouch(plot, zoom);
  figure.plot = plot;
  figure.resize = (width = holder.clientWidth) => width !== plot.width && plot.setSize(size(width));

  const redraw = () => {
    series.forEach(({ trace }, i) => trace && plot.setSeries(i, { show: trace.show }));
    plot.redraw();
  };
  const named = traces.filter(trace => !trace.marker);
  for (const name of new Set(named.map(trace => trace.name))) {
    legend.append(legendEntry(named.filter(trace => trace.name === name), redraw));
  }
  const recent = (dated ? [1, 5] : []).filter(years => whole[1] - whole[0] > years * 400 * DAY)
    .map(years => button(years + "y", () => zoom([whole[1] - years * 365.25 * DAY, whole[1]])));
  legend.append(element("span", { className: "zoom" }, element("span", { className: "note" }, "Drag to zoom"), ...recent, button("All", reset)));
}
