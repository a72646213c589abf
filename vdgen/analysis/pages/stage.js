// The picture of a scene, or a drawing of it, with boxes around some objects.

const PAINTS = new Map(Object.entries({
  gray: "#7d7d7d", red: "#b32c2c", blue: "#3257d1", green: "#2c7d26", brown: "#85521f", purple: "#8632c2",
  cyan: "#35c6c6", yellow: "#e6cf33",
}));
const PLACEMENTS = {
  boxes: "Drawn from the scene graph.",
  positions: "Drawn from the scene graph, from above.",
  none: "Drawn from the scene graph, which gives no places.",
};
const CANVAS_WIDTH = 480;

const shade = (color, towards, percent) => `color-mix(in srgb, ${towards} ${percent}%, ${color})`;

function paintOf({ attributes: { color = "" } }) {
  return PAINTS.get(color) ?? (/^[a-z]+$/.test(color) && CSS.supports("color", color) ? color : "#8c96a3");
}

function gradient(kind, id, place, stops) {
  return svg(kind, { id, ...place }, stops.map(([offset, color]) => svg("stop", { offset, style: `stop-color: ${color}` })));
}

// Metal has a sharp highlight and deep shadows; rubber has neither.
const SOLIDS = new Map(Object.entries({
  sphere(id, w, h, paint, shiny) {
    const light = shiny ? [[0, "#fff"], [0.16, shade(paint, "#fff", 25)], [0.5, paint]] : [[0, shade(paint, "#fff", 22)], [0.55, paint]];
    return [
      gradient("radialGradient", id, { cx: 0.36, cy: 0.3, r: 0.75 }, [...light, [1, shade(paint, "#000", shiny ? 70 : 38)]]),
      svg("ellipse", { cx: w / 2, cy: h / 2, rx: w / 2, ry: h / 2, fill: `url(#${id})` }),
    ];
  },
  cylinder(id, w, h, paint, shiny) {
    const rx = w / 2, ry = Math.min(w * 0.22, h / 3);
    const light = shiny
      ? [[0, shade(paint, "#000", 55)], [0.2, paint], [0.3, shade(paint, "#fff", 85)], [0.42, paint]]
      : [[0, shade(paint, "#000", 8)], [0.35, paint]];
    return [
      gradient("linearGradient", id, {}, [...light, [1, shade(paint, "#000", shiny ? 68 : 36)]]),
      svg("path", { d: `M0 ${ry}V${h - ry}A${rx} ${ry} 0 0 0 ${w} ${h - ry}V${ry}Z`, fill: `url(#${id})` }),
      svg("ellipse", { cx: rx, cy: ry, rx, ry, style: `fill: ${shade(paint, "#fff", 18)}` }),
    ];
  },
  cube(id, w, h, paint, shiny) {
    const lid = Math.min(w * 0.2, h / 4), edge = w * 0.58, dim = shade(paint, "#000", shiny ? 30 : 6);
    const face = (points, fill) => svg("polygon", { points: points.join(" "), style: `fill: ${fill}` });
    const light = shiny ? [[0.25, paint], [0.42, shade(paint, "#fff", 80)], [0.58, paint]] : [];
    return [
      gradient("linearGradient", id, { x2: 1, y2: 0.7 }, [[0, dim], ...light, [1, dim]]),
      face([0, lid, edge, 1.8 * lid, edge, h, 0, h - 0.8 * lid], `url(#${id})`),
      face([edge, 1.8 * lid, w, 0.8 * lid, w, h - lid, edge, h], shade(paint, "#000", shiny ? 60 : 32)),
      face([0, lid, w - edge, 0, w, 0.8 * lid, edge, 1.8 * lid], shade(paint, "#fff", 18)),
    ];
  },
}));

// A place inside the box for its name, clear of the names already placed; none if it is too crowded.
function placeName(name, [x, y, w, h], taken) {
  const half = 3 * name.length + 2, middle = x + w / 2;
  const free = (row) => taken.every((other) => Math.abs(other.row - row) > 12 || Math.abs(other.middle - middle) > half + other.half);
  const row = [h / 2, 9, h - 8].map((offset) => y + offset).find(free);
  if (row === undefined || w < half || h < 13) return null;
  taken.push({ row, middle, half });
  return svg("text", { x: w / 2, y: row - y + 4, "text-anchor": "middle" }, name);
}

function drawObject(item, index, height, taken) {
  const [x, y, w, h] = item.box.map((share, at) => share * (at % 2 ? height : CANVAS_WIDTH));
  const paint = paintOf(item), solid = SOLIDS.get(item.noun);
  const parts = solid
    ? [
        svg("ellipse", { cx: w * 0.6, cy: h * 0.9, rx: w * 0.58, ry: w * 0.19, fill: "#0003", style: "filter: blur(2.5px)" }),
        solid(`paint${index}`, w, h, paint, item.attributes.material === "metal"),
      ]
    : [
        svg("rect", { width: w, height: h, rx: 3, style: `fill: ${paint}; fill-opacity: ${item.attributes.color ? 0.28 : 0.07}; stroke: ${shade(paint, "#556", 45)}` }),
        placeName(item.noun, [x, y, w, h], taken),
      ];
  return svg("g", { transform: `translate(${x} ${y})` }, svg("title", {}, item.label), parts);
}

function drawScene(scene) {
  const height = CANVAS_WIDTH / scene.aspect, placed = scene.objects.filter((item) => item.box.length);
  const solids = placed.every((item) => SOLIDS.has(item.noun));
  const taken = [];
  // Near solids hide far ones; small boxes must not be lost under large ones.
  const depth = ({ box: [, y, w, h] }) => (solids ? y + h : -w * h);
  return svg("svg", { viewBox: `0 0 ${CANVAS_WIDTH} ${height}`, role: "img", "aria-label": "A drawing of the scene" },
    solids && [
      gradient("linearGradient", "floor", { x2: 0, y2: 1 }, [[0, "#c4c6ca"], [1, "#e6e7e9"]]),
      svg("rect", { width: "100%", height: "100%", fill: "url(#floor)" }),
    ],
    placed.sort((a, b) => depth(a) - depth(b)).map((item, index) => drawObject(item, index, height, taken)));
}

// Each light is {id, kind, label, weight}.
function showStage(scene, lights, note) {
  const boxes = lights.map(({ id, kind, label, weight = 1 }) => {
    const item = scene.objects.find((candidate) => candidate.id === id);
    if (!item?.box.length) return null;
    const [left, top, width, height] = item.box.map((share) => 100 * share);
    return html("div", {
      class: `box ${kind}${top < 7 ? " high" : ""}${left > 62 ? " far" : ""}`, "data-object": id, title: item.label,
      style: `left: ${left}%; top: ${top}%; width: ${width}%; height: ${height}%; --weight: ${weight}`,
    }, label && html("span", {}, label));
  });
  show("stage",
    html("div", { class: "picture" }, scene.picture ? html("img", { src: scene.picture, alt: scene.id }) : drawScene(scene), boxes),
    html("p", { class: "note" }, scene.picture ? "" : `${PLACEMENTS[scene.placement]} `, note));
}
