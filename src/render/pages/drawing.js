// Drawing mazes and charts on a canvas. A room is given by its number in reading order.
// Each canvas lies in a ".view", whose size page.css sets, and which scrolls if the canvas is larger.

/** A room's bits, from data.rs: one for the line on each of its four sides, and one for a solid cell. */
const ALL_SIDES = 0b1111;
const SOLID = 0b10000;
/** For each side: its bit, where its line starts, and how far the line runs, in rooms. */
const SIDES = [
  { bit: 1, x: 0, y: 0, width: 1, height: 0 }, // North
  { bit: 2, x: 0, y: 1, width: 1, height: 0 }, // South
  { bit: 4, x: 1, y: 0, width: 0, height: 1 }, // East
  { bit: 8, x: 0, y: 0, width: 0, height: 1 }, // West
];

// These sizes are in CSS pixels.
/** The space around a maze, for the marks that stick out of small rooms. */
const MARGIN = 12;
/** One pixel of wall and one of floor. */
const SMALLEST_ROOM = 2;
const LARGEST_ROOM = 72;
const SMALLEST_ROOM_WITH_LABEL = 30;
const CHART_HEIGHT = 170;
/** The space around a chart, for the numbers and the titles of its axes. */
const CHART_MARGIN = { left: 58, right: 20, top: 12, bottom: 40 };

/** Browsers refuse a canvas with a side of many more screen pixels than this. */
const LONGEST_CANVAS_SIDE = 16000;
const FONT = "system-ui, sans-serif";

/** A colour of page.css, which follows the light or dark theme. */
function theme(name) {
  return getComputedStyle(document.body).getPropertyValue(`--${name}`);
}

/** A see-through colour, which suits both a light page and a dark one. */
function tint(hue, strength = 0.45) {
  return `hsl(${hue} 80% 52% / ${strength})`;
}

/** Resizes and clears a canvas, and returns a pen that measures in CSS pixels. */
function prepareCanvas(canvas, width, height) {
  canvas.width = Math.ceil(width * devicePixelRatio);
  canvas.height = Math.ceil(height * devicePixelRatio);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;

  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

/** Draws a line through [x, y] points, in a colour of the theme. */
function drawLine(pen, points, colour, width) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = theme(colour);
  pen.lineWidth = width;
  pen.stroke();
}

function drawCircle(pen, [x, y], radius, colour, width) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = theme(colour);
  pen.lineWidth = width;
  pen.stroke();
}

/** Draws a disc with a letter or a number in it. A hollow disc is only an outline. */
function drawBadge(pen, centre, radius, { colour, text = "", isHollow = false }) {
  drawCircle(pen, centre, radius, colour, 2);
  pen.fillStyle = theme(isHollow ? "paper" : colour);
  pen.fill();

  pen.fillStyle = theme(isHollow ? colour : "paper");
  pen.font = `600 ${radius * 1.4}px ${FONT}`;
  pen.fillText(text, ...centre, radius * 2);
}

/** The side of a room. At zoom 1 the whole maze fits its view, unless its rooms would be too small. */
function roomSize(view, rows, columns, zoom) {
  // The extra pixel allows for rounding, which could otherwise bring scroll bars.
  const width = view.offsetWidth - 2 * MARGIN - 1;
  const height = parseFloat(getComputedStyle(view).maxHeight) - 2 * MARGIN - 1;
  const fitting = Math.max(Math.min(width / columns, height / rows, LARGEST_ROOM), SMALLEST_ROOM);

  // Whole screen pixels keep thin walls sharp.
  const screenPixels = Math.floor(fitting * zoom * devicePixelRatio);
  return Math.min(screenPixels, LONGEST_CANVAS_SIDE / Math.max(rows, columns)) / devicePixelRatio;
}

/** A cleared canvas of the right size for one maze, with a method for each kind of mark. */
class MazePicture {
  constructor(canvas, maze, zoom) {
    const rows = maze.rooms.length / maze.columns;
    this.maze = maze;
    this.size = roomSize(canvas.parentElement, rows, maze.columns, zoom);
    this.pathWidth = Math.max(this.size / 8, 1.5);
    this.badgeRadius = Math.max(this.size / 4.5, 6);
    this.pen = prepareCanvas(canvas, maze.columns * this.size + 2 * MARGIN, rows * this.size + 2 * MARGIN);
    this.pen.translate(MARGIN, MARGIN);
  }

  /** A point in a room, as [x, y]. `across` and `down` go from 0 to 1, and the default is the centre. */
  point(room, across = 0.5, down = 0.5) {
    const row = Math.floor(room / this.maze.columns);
    const column = room % this.maze.columns;
    return [(column + across) * this.size, (row + down) * this.size];
  }

  /** Paints each room for which `colourOf(room, bits)` returns a colour. */
  fillRooms(colourOf) {
    this.maze.rooms.forEach((bits, room) => {
      const colour = colourOf(room, bits);
      if (!colour) return;
      this.pen.fillStyle = colour;
      this.pen.fillRect(...this.point(room, 0, 0), this.size, this.size);
    });
  }

  drawWalls() {
    const thickness = Math.min(Math.ceil(this.size / 16), 3);
    const offset = Math.floor(thickness / 2);
    this.pen.fillStyle = theme("ink");
    this.maze.rooms.forEach((bits, room) => {
      for (const side of SIDES) {
        if (!(bits & side.bit)) continue;
        const [x, y] = this.point(room, side.x, side.y);
        this.pen.fillRect(x - offset, y - offset, side.width * this.size + thickness, side.height * this.size + thickness);
      }
    });
  }

  /** Writes `labelOf(room)` in the top left of each room, if there is space. */
  drawLabels(labelOf) {
    if (this.size < SMALLEST_ROOM_WITH_LABEL) return;
    this.pen.fillStyle = theme("ink");
    this.pen.font = `${Math.min(this.size / 3.6, 14)}px ${FONT}`;
    this.maze.rooms.forEach((_, room) => this.pen.fillText(labelOf(room) ?? "", ...this.point(room, 0.24, 0.22)));
  }

  drawLineThrough(rooms, colour) {
    drawLine(this.pen, rooms.map((room) => this.point(room)), colour, this.pathWidth);
  }

  drawDot(room, colour) {
    drawBadge(this.pen, this.point(room), this.pathWidth, { colour });
  }

  drawRing(room, colour) {
    drawCircle(this.pen, this.point(room), Math.max(this.size * 0.44, 8), colour, 3);
  }

  /** Marks the start with S, and each end with E. */
  drawEnds(hollow) {
    this.maze.ends.forEach((room, i) => {
      const look = { colour: "ink", text: i === 0 ? "S" : "E", isHollow: hollow.includes(room) };
      drawBadge(this.pen, this.point(room), this.badgeRadius, look);
    });
  }

  /** Shows the superpowers left at the start, and at each wall that the path crosses. */
  drawPowerBadges(path, colour) {
    const first = path[0];
    if (first?.left > 0 && first.room === this.maze.ends[0]) {
      // This badge lies below and right of the S, so that both can be read.
      const centre = this.point(first.room).map((coordinate) => coordinate + this.badgeRadius * 1.25);
      drawBadge(this.pen, centre, this.badgeRadius * 0.8, { colour, text: first.left });
    }

    for (let i = 1; i < path.length; i++) {
      if (path[i].left === path[i - 1].left) continue;
      const centre = this.wallCentre(path[i - 1].room, path[i].room);
      drawBadge(this.pen, centre, this.badgeRadius * 0.9, { colour: "wrong", text: path[i].left });
    }
  }

  /** Where to mark the wall that a move crosses: on a thin wall, or in a solid cell. */
  wallCentre(from, to) {
    const isSolid = this.maze.rooms[to] & SOLID;
    // The middle of an end is taken by its letter.
    if (isSolid && !this.maze.ends.includes(to)) return this.point(to);

    const [fromX, fromY] = this.point(from);
    const [toX, toY] = this.point(to);
    return [(fromX + toX) / 2, (fromY + toY) / 2];
  }
}

/**
 * Draws a maze from data.rs. Each of these marks is optional:
 * - `fill(room, bits)` returns a room's colour, and `label(room)` a number to write in it.
 * - `path` comes from `pathOf`. `line` and `dots` list rooms. All three are drawn in `colour`.
 * - `rings` is a list of {room, colour}.
 * - `hollow` lists the ends to draw as an outline.
 */
function drawMaze(canvas, maze, zoom, marks) {
  const { fill, label, path = [], line = [], dots = [], colour = "blue", rings = [], hollow = [] } = marks;
  const picture = new MazePicture(canvas, maze, zoom);

  const solidColour = theme("solid");
  picture.fillRooms((_, bits) => (bits & SOLID ? solidColour : null));
  if (fill) picture.fillRooms(fill);
  picture.drawWalls();
  if (label) picture.drawLabels(label);

  picture.drawLineThrough(line, colour);
  picture.drawLineThrough(path.map(({ room }) => room), colour);
  for (const room of dots) picture.drawDot(room, colour);
  for (const ring of rings) picture.drawRing(ring.room, ring.colour);
  picture.drawEnds(hollow);
  picture.drawPowerBadges(path, colour);
}

/** Round numbers from 0 up to `most`, for an axis. There are at most `count` gaps between them. */
function ticks(most, count) {
  const roughStep = Math.max(most / count, 1);
  const powerOfTen = 10 ** Math.floor(Math.log10(roughStep));
  const step = [1, 2, 5, 10].map((digit) => digit * powerOfTen).find((size) => size >= roughStep);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/**
 * Draws a line through [x, y] `points`, and a `dot` if there is one. The axes `across` and `up` are
 * each a {title, most}, and start at 0.
 */
function drawChart(canvas, { points, dot, across, up }) {
  const width = canvas.parentElement.offsetWidth - 1;
  const pen = prepareCanvas(canvas, width, CHART_HEIGHT);
  const left = CHART_MARGIN.left;
  const right = width - CHART_MARGIN.right;
  const top = CHART_MARGIN.top;
  const bottom = CHART_HEIGHT - CHART_MARGIN.bottom;

  function onCanvas([x, y]) {
    return [left + (x / Math.max(across.most, 1)) * (right - left), bottom - (y / Math.max(up.most, 1)) * (bottom - top)];
  }

  drawLine(pen, [[left, top], [left, bottom], [right, bottom]], "solid", 1);
  drawLine(pen, points.map(onCanvas), "blue", 2);
  // A line through one point would not show at all.
  if (points.length === 1) drawBadge(pen, onCanvas(points[0]), 2, { colour: "blue" });
  if (dot) drawBadge(pen, onCanvas(dot), 5, { colour: "wrong" });

  pen.fillStyle = theme("ink");
  pen.font = `13px ${FONT}`;
  for (const x of ticks(across.most, 6)) pen.fillText(x, onCanvas([x, 0])[0], bottom + 12);
  pen.fillText(across.title, (left + right) / 2, bottom + 30);

  pen.textAlign = "right";
  for (const y of ticks(up.most, 5)) pen.fillText(y, left - 8, onCanvas([0, y])[1]);

  // The title of the upright axis runs along it.
  pen.textAlign = "center";
  pen.translate(8, (top + bottom) / 2);
  pen.rotate(-Math.PI / 2);
  pen.fillText(up.title, 0, 0);
}
