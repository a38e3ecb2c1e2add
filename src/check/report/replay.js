"use strict";
// Rooms are numbered in reading order. Bits 0 to 3 of a room's sides are its walls: N, S, E, W.

const ORDER = [[253, 241, 168], [143, 217, 176], [95, 176, 217], [149, 128, 214]];
const OFTEN = [[255, 243, 224], [253, 201, 138], [242, 112, 74], [140, 18, 48]];
const INK = "#1d2430";

/** The colour at `share`, from 0 to 1, along a list of colours. */
function colour(stops, share) {
  const place = Math.min(Math.max(share, 0), 0.9999) * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(place));
  return `rgb(${from.map((value, i) => Math.round(value + (to[i] - value) * (place % 1)))})`;
}

/** Sizes a canvas for the screen, clears it, and gives its pen. */
function prepare(canvas, width, height) {
  const scale = window.devicePixelRatio || 1;
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.style.width = `${width}px`;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

function stroke(pen, style, width, trace) {
  pen.beginPath();
  trace();
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

/** Draws one panel. `fill` gives a room's colour, `label` its number, and `last` the latest looks. */
function drawMaze(canvas, data, { fill, label, last, path, pathColour, flags, parting }) {
  const { columns, sides, solid } = data;
  const rows = sides.length / columns;
  const size = Math.min((canvas.parentElement.clientWidth - 6) / columns, 560 / rows, 84);
  const pen = prepare(canvas, columns * size + 6, rows * size + 6);
  pen.translate(3, 3);
  const corner = (room) => [(room % columns) * size, Math.floor(room / columns) * size];
  const centre = (room) => corner(room).map((value) => value + size / 2);
  const line = (rooms) => () => rooms.forEach((room) => pen.lineTo(...centre(room)));
  const circle = (room, radius) => () => pen.arc(...centre(room), radius, 0, 2 * Math.PI);
  const disc = (room, radius, style) => stroke(pen, style, radius, circle(room, radius / 2));

  sides.forEach((_, room) => {
    pen.fillStyle = solid[room] ? "#4a5464" : fill(room) || "#fff";
    pen.fillRect(...corner(room), size + 0.5, size + 0.5);
  });
  stroke(pen, INK, Math.min(Math.max(size / 12, 0.4), 3), () => {
    pen.rect(0, 0, columns * size, rows * size);
    // Solid cells are their own walls.
    if (solid.length) return;
    sides.forEach((walls, room) => {
      const [x, y] = corner(room);
      if (walls & 2) { pen.moveTo(x, y + size); pen.lineTo(x + size, y + size); }
      if (walls & 4) { pen.moveTo(x + size, y); pen.lineTo(x + size, y + size); }
    });
  });

  const thick = Math.max(size / 7, 1.5);
  stroke(pen, "#fff", thick * 1.6, line(path));
  stroke(pen, pathColour, thick, line(path));
  flags.forEach((room) => disc(room, thick, pathColour));
  path.slice(1).forEach((room, i) => {
    const side = [-columns, columns, 1, -1].indexOf(room - path[i]);
    if (!(sides[path[i]] >> side & 1)) return;
    const [[x1, y1], [x2, y2]] = [centre(path[i]), centre(room)];
    const [x, y] = solid.length ? [x2, y2] : [(x1 + x2) / 2, (y1 + y2) / 2];
    const arm = Math.max(size / 6, 3);
    const cross = () => [arm, -arm].forEach((up) => { pen.moveTo(x - arm, y - up); pen.lineTo(x + arm, y + up); });
    stroke(pen, "#fff", thick * 1.3, cross);
    stroke(pen, "#d01010", thick * 0.7, cross);
  });
  parting.forEach((room) => stroke(pen, "#d01010", 3, circle(room, Math.max(size * 0.44, 8))));
  last.forEach((room, i) => {
    pen.globalAlpha = ((i + 1) / last.length) ** 3;
    stroke(pen, "#b5179e", Math.max(size / 8, 2), () => pen.rect(...corner(room).map((value) => value + size / 8), size * 0.75, size * 0.75));
  });
  pen.globalAlpha = 1;

  const radius = Math.max(size / 4, 7);
  pen.font = `600 ${radius * 1.3}px system-ui, sans-serif`;
  data.ends.forEach((room, i) => {
    disc(room, radius, INK);
    pen.fillStyle = "#fff";
    pen.fillText("SE"[i], ...centre(room));
  });
  if (size < 30) return;
  pen.font = `${Math.min(size / 3.6, 14)}px system-ui, sans-serif`;
  pen.textAlign = "left";
  sides.forEach((_, room) => {
    const [x, y] = corner(room);
    pen.fillStyle = label(room) > 150 ? "#fff" : INK;
    if (label(room)) pen.fillText(label(room), x + size / 12, y + size / 5);
  });
}

/**
 * Draws how far from the start each look was, with those not yet shown in grey. The line joins only
 * the first look at each room, since a correct search comes back to near rooms with more power left.
 */
function drawChart(canvas, { looks, lengths }, shown) {
  const [width, height] = [canvas.parentElement.clientWidth, 110];
  const pen = prepare(canvas, width, height);
  const farthest = lengths.reduce((most, length) => Math.max(most, length), 1);
  const x = (look) => 4 + (look / Math.max(looks.length - 1, 1)) * (width - 8);
  const y = (look) => height - 6 - (Math.max(lengths[looks[look]], 0) / farthest) * (height - 12);
  pen.fillStyle = "#f3f5f8";
  pen.fillRect(0, 0, width, height);
  const firstLooks = new Map();
  looks.forEach((room, look) => {
    if (!firstLooks.has(room)) return firstLooks.set(room, look);
    pen.fillStyle = look < shown ? "#f2a07a" : "#dde2ea";
    pen.fillRect(x(look) - 1, y(look) - 1, 2, 2);
  });
  const line = (before) => () => firstLooks.forEach((look) => look < before && pen.lineTo(x(look), y(look)));
  stroke(pen, "#c3cad5", 2, line(looks.length));
  stroke(pen, "#0072b2", 2, line(shown));
}

function setUp(replay) {
  const data = JSON.parse(replay.dataset.replay);
  const { looks, columns } = data;
  const part = (selector) => replay.querySelector(selector);
  const slider = part("input");
  const name = (room) => `row ${Math.floor(room / columns)}, column ${room % columns}`;
  const order = new Map();
  looks.forEach((room) => order.has(room) || order.set(room, order.size));

  function draw() {
    const shown = Number(slider.value);
    const ended = shown === looks.length;
    const times = new Map();
    looks.slice(0, shown).forEach((room) => times.set(room, (times.get(room) || 0) + 1));
    const both = { last: ended ? [] : looks.slice(Math.max(shown - 6, 0), shown), parting: ended ? data.parting : [] };
    drawMaze(part(".own"), data, {
      ...both, label: () => 0, pathColour: INK,
      fill: (room) => times.has(room) && colour(ORDER, order.get(room) / Math.max(order.size - 1, 1)),
      path: ended ? data.path : [], flags: ended && !data.path.length ? data.flags : [],
    });
    drawMaze(part(".other"), data, {
      ...both, label: (room) => times.get(room), pathColour: "#00694d",
      fill: (room) => times.has(room) && colour(OFTEN, Math.log10(times.get(room)) / 3),
      path: ended ? data.right : [], flags: [],
    });
    drawChart(part(".chart canvas"), data, shown);

    const most = [...times.values()].reduce((a, b) => Math.max(a, b), 0);
    const sentences = [];
    if (looks.length) sentences.push(`Look ${shown} of ${looks.length}${shown && !ended ? `: ${name(looks[shown - 1])}` : ""}.`);
    if (shown) sentences.push(`Rooms read: ${times.size} of ${data.sides.length}. Most looks at one room: ${most}.`);
    if (ended && data.parting.length) sentences.push(`The paths part at the red ring, in ${name(data.parting[0])}.`);
    part(".status").textContent = sentences.join(" ");
  }

  let timer = null;
  function pause() {
    clearInterval(timer);
    timer = null;
    part(".play").textContent = "Play";
    part(".status").ariaLive = "polite";
  }
  function move(by) {
    slider.value = Number(slider.value) + by;
    if (Number(slider.value) === looks.length) pause();
    draw();
  }
  part(".play").onclick = () => {
    if (timer) return pause();
    if (Number(slider.value) === looks.length) slider.value = 0;
    // A screen reader could not keep up.
    part(".status").ariaLive = "off";
    part(".play").textContent = "Pause";
    // A replay takes about ten seconds, unless it is very short.
    timer = setInterval(() => move(Math.ceil(looks.length / 250)), Math.min(Math.max(10000 / looks.length, 40), 400));
  };
  part(".back").onclick = () => { pause(); move(-1); };
  part(".on").onclick = () => { pause(); move(1); };
  slider.oninput = () => { pause(); draw(); };
  window.addEventListener("resize", draw);

  // It opens on the end, where the whole search can be seen at once.
  slider.max = looks.length;
  slider.value = looks.length;
  replay.querySelectorAll(".controls, .chart, .key").forEach((element) => { element.hidden = !looks.length; });
  draw();
}

document.querySelectorAll(".replay").forEach(setUp);
