// Heat maps, on a scale that is symmetric about zero.

/** ColorBrewer's RdBu, from its blue end. */
const RAMP = [[33, 102, 172], [146, 197, 222], [247, 247, 247], [244, 165, 130], [178, 24, 43]];

function heatColour(share) {
  const at = (share + 1) * 2;
  const low = Math.min(Math.floor(at), RAMP.length - 2);
  return RAMP[low].map((channel, i) => Math.round(channel + (RAMP[low + 1][i] - channel) * (at - low)));
}

/** One pixel a cell, to be stretched. */
function heatPixels(width, height, colourAt) {
  const image = new ImageData(width, height);
  for (let i = 0; i < width * height; i++) image.data.set([...colourAt(i), 255], 4 * i);
  const canvas = element("canvas", { width, height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

function setUpHeatMap(figure, digits) {
  const labels = kind => [...figure.querySelectorAll("data." + kind)].map(node => node.textContent);
  const [rows, columns] = [labels("row"), labels("column")];
  const values = unpack(digits, figure.dataset.values);
  if (!values.length) return;
  const limit = Number(figure.dataset.limit) || values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const colourAt = i => values[i] === null ? [190, 195, 202] : heatColour(Math.max(-1, Math.min(1, values[i] / limit)));
  const pixels = heatPixels(columns.length, rows.length, colourAt);
  const canvas = element("canvas", { role: "img", ariaLabel: figure.querySelector("figcaption").textContent });
  const context = canvas.getContext("2d");
  
  figure.append(canvas);

  figure.resize = (room = figure.clientWidth) => {
    const half = room > 600 ? 12 : 7;
    const short = label => label.length > 2 * half ? label.slice(0, half - 1) + "\u2026" + label.slice(-half) : label;
    context.font = FONT;
    const widest = names => 8 + Math.max(...names.map(name => context.measureText(short(name)).width));
    const left = widest(rows);
    const across = Math.min(72, (room - left) / columns.length, rows.length > 18 ? 640 / rows.length : Infinity);
    const down = Math.max(Math.min(across, 30), Math.min(20, 200 / rows.length));
    const upright = widest(columns) > across;
    const top = upright ? widest(columns) : 20;
    const [width, height] = [Math.max(left + 200, left + across * columns.length), top + down * rows.length + 40];
    const ratio = Math.max(2, devicePixelRatio);
    Object.assign(canvas, { width: width * ratio, height: height * ratio }).style.width = width + "px";
    context.scale(ratio, ratio);
    Object.assign(context, { imageSmoothingEnabled: false, font: FONT.replace("12", 11), fillStyle: SOFT, textBaseline: "middle", textAlign: "right" });
    context.drawImage(pixels, left, top, across * columns.length, down * rows.length);

    rows.forEach((name, i) => i % Math.ceil(10 / down) || context.fillText(short(name), left - 5, top + (i + 0.5) * down));
    context.textAlign = upright ? "left" : "center";
    columns.forEach((name, i) => {
      if (i % Math.ceil(10 / across)) return;
      context.save();
      context.translate(left + (i + 0.5) * across, top - (upright ? 5 : 10));
      context.rotate(upright ? -Math.PI / 2 : 0);
      context.fillText(short(name), 0, 0);
      context.restore();
    });

    context.textAlign = "center";
    context.drawImage(heatPixels(101, 1, i => heatColour(i / 50 - 1)), left + 10, height - 30, 160, 10);
    [-1, 0, 1].forEach(end => context.fillText(numberText(end * limit, false, 2), left + 90 + 80 * end, height - 10));
    if (across >= 38) {
      values.forEach((value, i) => {
        context.fillStyle = Math.abs(value) > 0.75 * limit ? "#fff" : "#1b2430";
        const [x, y] = [left + (i % columns.length + 0.5) * across, top + (Math.floor(i / columns.length) + 0.5) * down];
        if (value !== null) context.fillText(value.toFixed(Math.abs(value) >= 100 ? 0 : limit < 0.2 && Math.abs(value) < 10 ? 3 : 2).replace(/^-(?=[0.]*$)/, ""), x, y);
      });
    }

    canvas.onmousemove = event => {
      const [row, column] = [Math.floor((event.offsetY - top) / down), Math.floor((event.offsetX - left) / across)];
      const i = row * columns.length + column;
      if (!(row in rows && column in columns) || values[i] === null) return hideTip();
      showTip(event.clientX, event.clientY, rows[row], [{ ink: `rgb(${colourAt(i)})`, name: columns[column], text: numberText(values[i], false, 3) }]);
    };
  };
  canvas.onmouseleave = hideTip;
  figure.resize();
}
