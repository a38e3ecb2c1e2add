"use strict";
// Rooms are numbered in reading order. A step of a path is [room, superpowers left, length so far].

const SOLID = 16;
/** For north, south, east and west: the two corners of that side of a room. */
const SIDES = [[0, 0, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1], [0, 0, 0, 1]];

const theme = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);
const dataOf = (root) => JSON.parse(root.querySelector("script").textContent);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** A see-through colour, so that it suits a light page and a dark one. */
const tint = (hue, strength = 0.45) => `hsl(${hue} 80% 52% / ${strength})`;

/** Sizes a canvas for the screen, clears it, and gives its pen. */
function prepare(canvas, width, height) {
  canvas.width = Math.ceil(width * devicePixelRatio);
  canvas.height = Math.ceil(height * devicePixelRatio);
  canvas.style.width = `${Math.ceil(width)}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

function stroke(pen, colour, width, trace) {
  pen.beginPath();
  trace();
  pen.strokeStyle = theme(colour);
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * Draws a maze. `fill` gives a room's colour, and `label` its number. The path shows the superpowers
 * left wherever they change. An end that is `hollow` is drawn as an outline.
 */
function drawMaze(canvas, { columns, rooms, ends }, zoom, { fill, label, path = [], colour = "blue", dots = [], rings = [], hollow = [] }) {
  const rows = rooms.length / columns;
  // Whole pixels keep thin walls sharp. A large maze scrolls, since walls need some space.
  const fitting = Math.min((canvas.parentElement.clientWidth - 20) / columns, 560 / rows, 72);
  const size = Math.min(Math.floor(Math.max(fitting, 3) * zoom), 16000 / devicePixelRatio / Math.max(rows, columns));
  const pen = prepare(canvas, columns * size + 18, rows * size + 18);
  pen.translate(9, 9);
  const at = (room, across = 0.5, down = 0.5) => [(room % columns + across) * size, (Math.floor(room / columns) + down) * size];
  const circle = (centre, radius) => () => pen.arc(...centre, radius, 0, 2 * Math.PI);
  const [ink, solid, thin] = [theme("ink"), theme("solid"), Math.min(Math.ceil(size / 16), 3)];
  function badge(centre, radius, back, front, text) {
    stroke(pen, back, 2, circle(centre, radius));
    pen.fillStyle = theme(front === back ? "paper" : back);
    pen.fill();
    pen.fillStyle = theme(front);
    pen.font = `600 ${radius * 1.4}px system-ui, sans-serif`;
    pen.fillText(text, ...centre, radius * 2);
  }

  pen.font = `${Math.min(size / 3.6, 14)}px system-ui, sans-serif`;
  rooms.forEach((bits, room) => {
    for (const paint of [bits & SOLID && solid, fill?.(room)].filter(Boolean)) {
      pen.fillStyle = paint;
      pen.fillRect(...at(room, 0, 0), size, size);
    }
    pen.fillStyle = ink;
    SIDES.forEach(([left, top, right, bottom], side) => {
      const [x, y] = at(room, left, top).map((place) => place - Math.floor(thin / 2));
      if (bits >> side & 1) pen.fillRect(x, y, (right - left) * size + thin, (bottom - top) * size + thin);
    });
    if (size >= 30) pen.fillText(label?.(room) ?? "", ...at(room, 0.24, 0.22));
  });

  const [thick, radius] = [Math.max(size / 8, 1.5), Math.max(size / 4.5, 6)];
  stroke(pen, colour, thick, () => path.forEach(([room]) => pen.lineTo(...at(room))));
  dots.forEach((room) => badge(at(room), thick, colour, "paper", ""));
  rings.forEach(([room, ring]) => stroke(pen, ring, 3, circle(at(room), Math.max(size * 0.44, 8))));
  ends.forEach((room, i) => badge(at(room), radius, "ink", hollow.includes(room) ? "ink" : "paper", "SE"[i]));
  path.forEach(([room, left], i) => {
    if (i === 0) return left > 0 && room === ends[0] && badge(at(room, 0.8, 0.8), radius * 0.8, colour, "paper", left);
    const [from, to] = [at(path[i - 1][0]), at(room)];
    const wall = rooms[room] & SOLID ? to : to.map((place, axis) => (place + from[axis]) / 2);
    if (left < path[i - 1][1]) badge(wall, radius * 0.9, "wrong", "paper", left);
  });
}

/** Draws a line through [x, y] points, with a dot at one of them. */
function drawChart(canvas, points, [right, top], dot) {
  const [width, height] = [canvas.parentElement.clientWidth - 2, 120];
  const pen = prepare(canvas, width, height);
  const at = ([x, y]) => [44 + (x / Math.max(right, 1)) * (width - 64), height - 20 - (y / Math.max(top, 1)) * (height - 30)];
  stroke(pen, "solid", 1, () => [[0, top], [0, 0], [right, 0]].forEach((point) => pen.lineTo(...at(point))));
  stroke(pen, "blue", 2, () => points.forEach((point) => pen.lineTo(...at(point))));
  if (dot) stroke(pen, "wrong", 6, () => pen.arc(...at(dot), 3, 0, 2 * Math.PI));
  pen.fillStyle = theme("ink");
  [[top, 20, 10], [0, 32, height - 10], [right, width - 20, height - 8]].forEach((text) => pen.fillText(...text));
}

/**
 * Works the controls in `root`. `draw(step, zoom)` draws one step, and gives a sentence about it.
 * The result starts the player with a last step, and the step to show.
 */
function player(root, draw) {
  const [slider, zoom, play, status] = [".step", ".zoom", ".play", ".status"].map((name) => root.querySelector(name));
  const show = () => { status.textContent = draw(slider.valueAsNumber, zoom.valueAsNumber); };
  let timer = null;
  function setPlaying(playing) {
    clearInterval(timer);
    // Playing takes about ten seconds, unless there are few steps.
    const pause = Math.min(Math.max(10000 / slider.max, 40), 400);
    timer = playing ? setInterval(() => move(Math.ceil(slider.max / 250), true), pause) : null;
    play.textContent = playing ? "Pause" : "Play";
    // A screen reader could not keep up.
    status.ariaLive = playing ? "off" : "polite";
  }
  function move(by, goesOn = false) {
    slider.valueAsNumber += by;
    if (!goesOn || slider.value === slider.max) setPlaying(false);
    show();
  }
  play.onclick = () => {
    if (!timer && slider.value === slider.max) slider.value = 0;
    setPlaying(!timer);
  };
  root.querySelector(".back").onclick = () => move(-1);
  root.querySelector(".on").onclick = () => move(1);
  slider.oninput = () => move(0);
  zoom.oninput = show;
  // After Back, a browser may put the sliders where they were without an input event.
  ["resize", "pageshow"].forEach((event) => addEventListener(event, show));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  return (last, step) => {
    slider.max = last;
    slider.value = step;
    move(0);
  };
}
