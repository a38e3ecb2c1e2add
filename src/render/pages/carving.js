// A carving. Each of the `steps` is three lists: the [room, bits] that change, the rooms that are
// added to the random walk, and the rooms that are dropped from it. The player has one more step
// after those, which shows the finished maze.

const CHANGED_COLOUR = tint(35, 0.8);
const SEALED_COLOUR = "rgb(128 128 128 / 0.25)";

const { blank, steps, finished } = dataOf(document);
const canvas = document.querySelector("canvas");

/** The maze, and the rooms of the walk in order, after the first `count` steps. */
function stateAfter(count) {
  const rooms = [...blank.rooms];
  // A Set keeps its members in the order that they were added.
  const walk = new Set();
  for (const [changed, added, dropped] of steps.slice(0, count)) {
    for (const [room, bits] of changed) rooms[room] = bits;
    for (const room of dropped) walk.delete(room);
    for (const room of added) walk.add(room);
  }
  return { maze: { ...blank, rooms }, walk: [...walk] };
}

function drawStep(step, zoom) {
  if (step > steps.length) {
    drawMaze(canvas, finished, zoom, {});
    return "The maze is finished.";
  }

  const { maze, walk } = stateAfter(step);
  const changed = new Set(step === 0 ? [] : steps[step - 1][0].map(([room]) => room));
  const walker = walk.slice(-1);
  drawMaze(canvas, maze, zoom, {
    fill(room, bits) {
      if (changed.has(room)) return CHANGED_COLOUR;
      return bits === ALL_SIDES ? SEALED_COLOUR : null;
    },
    line: walk,
    dots: walker,
    rings: walker.map((room) => ({ room, colour: "blue" })),
  });

  if (step === 0) return "Nothing has been done yet.";
  if (changed.size > 0) return `This step changes ${counted(changed.size, "room")}.`;
  return walk.length > 0 ? `The walk is at ${placeOf(maze, walk.at(-1))}.` : "The walk is not shown any further.";
}

new Player(document, drawStep).open(steps.length + 1, steps.length + 1);
