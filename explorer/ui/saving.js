/** Hands a file to the browser's downloads. */
function saveFile(name, blob) {
  const url = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

/** A figure's chart as it stands, on white and under its title: the text of an SVG file, and its size. */
function chartPicture(figure) {
  const MARGIN = 16, TITLE_SIZE = 18, TITLE_ROOM = 30;
  const make = (name, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  };
  const shown = figure.querySelector("[data-figure] svg"), box = shown.getBBox();
  const text = figure.querySelector("figcaption").textContent.trim();
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `bold ${TITLE_SIZE}px sans-serif` });
  const width = Math.ceil(Math.max(box.width, pen.measureText(text).width)) + 2 * MARGIN;
  const height = Math.ceil(box.height) + TITLE_ROOM + 2 * MARGIN;
  const title = make("text", { x: MARGIN, y: MARGIN + TITLE_SIZE, style: `font: ${pen.font}`, fill: "#2e261d" });
  title.textContent = text;
  const marks = make("g", { transform: `translate(${MARGIN - box.x} ${MARGIN + TITLE_ROOM - box.y})` });
  marks.append(...shown.cloneNode(true).childNodes);
  const picture = make("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  picture.append(make("rect", { width, height, fill: "#fff" }), title, marks);
  return { svg: new XMLSerializer().serializeToString(picture), width, height };
}

/** Saves a figure as "svg" or "png". A PNG is drawn large enough for a slide. */
async function saveChart(figure, kind) {
  const { svg, width, height } = chartPicture(figure), name = `${figure.querySelector("[data-figure]").dataset.figure}.${kind}`;
  if (kind === "svg") return saveFile(name, new Blob([svg], { type: "image/svg+xml" }));
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = 1600 / Math.max(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.round(width * scale), height: Math.round(height * scale) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => saveFile(name, blob));
}
