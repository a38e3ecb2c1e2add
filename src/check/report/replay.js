// Replays of a solver's searches. A "look" is one reading of a room by the solver, and step N of the
// player shows the first N looks. The data comes from page.rs.

/** Rooms are tinted from the first hue to the last, in the order that they were first read. */
const FIRST_HUE = 50;
const LAST_HUE = 240;

/** Red, which gets stronger with each digit of the number of times that a room was read. */
function heatColour(timesRead) {
  return tint(15, 0.12 + Math.log10(timesRead) / 4);
}

function ringsAround(rooms, colour) {
  return rooms.map((room) => ({ room, colour }));
}

class Replay {
  constructor(root) {
    this.root = root;
    this.data = dataOf(root);
    const { looks, flags, lengths, laterArrival } = this.data;

    const roomsInOrder = [...new Set(looks)];
    /** For each room that was read: how many other rooms were read before it. */
    this.rank = new Map(roomsInOrder.map((room, i) => [room, i]));
    // A room that is out of reach has length -1, and is charted at 0.
    this.chartPoints = roomsInOrder.map((room, i) => [i + 1, Math.max(lengths[room], 0)]);
    this.greatestLength = this.chartPoints.reduce((most, [, length]) => Math.max(most, length), 0);

    const hasLooks = looks.length > 0;
    if (!hasLooks) this.hide(".steps, .status, .key");
    if (!hasLooks && flags.length === 0) this.hide(".own");
    // A search that loses a later arrival also reads rooms late. The chart's dips would then
    // suggest another fault.
    if (!hasLooks || laterArrival.length > 0) this.hide(".chart");

    // The replay opens on its last step, where the whole search can be seen at once.
    new Player(root, (step, zoom) => this.drawStep(step, zoom)).open(looks.length, looks.length);
  }

  hide(selector) {
    for (const element of this.root.querySelectorAll(selector)) element.hidden = true;
  }

  canvas(figure) {
    return this.root.querySelector(`.${figure} canvas`);
  }

  /** The marks for what the solver answered. */
  ownMarks() {
    const { path, flags, hollow, fault } = this.data;
    const dots = path.length > 0 ? [] : flags;
    return { path: pathOf(path), dots, hollow, rings: ringsAround(fault, "wrong") };
  }

  /** The marks for a right answer. */
  rightMarks() {
    const { right, laterArrival } = this.data;
    return { path: pathOf(right), colour: "right", rings: ringsAround(laterArrival, "blue") };
  }

  drawStep(step, zoom) {
    const { maze, looks } = this.data;
    const looksSoFar = looks.slice(0, step);
    const timesRead = new Map();
    for (const room of looksSoFar) timesRead.set(room, (timesRead.get(room) ?? 0) + 1);

    // The answers appear only at the end. Until then, a ring shows the room that is being read.
    const hasEnded = step === looks.length;
    const searchMarks = { rings: ringsAround(looksSoFar.slice(-1), "ink") };
    const hueStep = (LAST_HUE - FIRST_HUE) / this.rank.size;
    drawMaze(this.canvas("own"), maze, zoom, {
      fill: (room) => (timesRead.has(room) ? tint(FIRST_HUE + hueStep * this.rank.get(room)) : null),
      ...(hasEnded ? this.ownMarks() : searchMarks),
    });
    drawMaze(this.canvas("other"), maze, zoom, {
      fill: (room) => (timesRead.has(room) ? heatColour(timesRead.get(room)) : null),
      label: (room) => timesRead.get(room),
      ...(hasEnded ? this.rightMarks() : searchMarks),
    });

    drawChart(this.canvas("chart"), {
      points: this.chartPoints,
      dot: this.chartPoints[timesRead.size - 1],
      across: { title: "Rooms read", most: this.chartPoints.length },
      up: { title: "Least length", most: this.greatestLength },
    });

    const place = step > 0 && !hasEnded ? `: ${placeOf(maze, looksSoFar.at(-1))}` : "";
    return `Look ${step} of ${looks.length}${place}. Rooms read: ${timesRead.size} of ${this.data.rooms}.`;
  }
}

for (const root of document.querySelectorAll(".replay")) new Replay(root);
