// The explorer. `answers` has an entry for each budget. `layers` has one for each number of walls
// crossed. Step N of the player shows the search when it has come to length N.

/** More layers than this would be slow to draw while the search plays. */
const MOST_LAYERS_SHOWN = 12;
/** In CSS pixels. Where the screen allows, a layer is wide enough for rooms of this size. */
const READABLE_ROOM = 5;
const FRONTIER_COLOUR = tint(310, 0.75);
const REACHED_COLOUR = tint(205, 0.25);
const LAYER_HTML = '<figure><figcaption></figcaption><div class="view"><canvas role="img"></canvas></div></figure>';

const { maze, budget: firstBudget, answers, layers } = dataOf(document);
const budgetSlider = document.querySelector("#power");
const layerChoice = document.querySelector("#shown-layers");

/** The colour of a room with this length, once the search has come to `step`. */
function colourAt(length, step) {
  if (length === step) return FRONTIER_COLOUR;
  if (length >= 0 && length < step) return REACHED_COLOUR;
  return null;
}

/** The sentence above the maze, about this budget's path. */
function describeAnswer(budget, path) {
  const opening = `With ${counted(budget, "superpower")},`;
  if (path.length === 0) {
    const needed = answers.findIndex((answer) => answer.least !== null);
    const advice = needed < 0 ? "No number of superpowers gets through." : `Getting through takes ${needed}.`;
    return `${opening} there is no path. ${advice}`;
  }

  const { room, left, length } = path.at(-1);
  const kind = answers[budget].flagged ? "flagged" : "shortest";
  const sentence = `${opening} the ${kind} path has length ${length}, and crosses ${counted(budget - left, "wall")}.`;
  const hasSeveralEnds = maze.ends.length > 2;
  return hasSeveralEnds ? `${sentence} It ends at ${placeOf(maze, room)}.` : sentence;
}

/** The sentence below the controls, about the rooms that this step reaches. */
function describeCount(budget, step) {
  const count = new Map(answers[budget].counts).get(step) ?? 0;
  return `num_reachable(${step}) is ${count}: ${counted(count, "room")} with a least length of ${step}.`;
}

/** Draws the least length for each budget, as stairs that go down. */
function drawTradeoff(chosenBudget) {
  const points = [];
  answers.forEach(({ least }, budget) => {
    if (least === null) return;
    if (points.length > 0) points.push([budget, points.at(-1)[1]]);
    points.push([budget, least]);
  });

  const { least } = answers[chosenBudget];
  drawChart(document.querySelector("#curve"), {
    points,
    dot: least === null ? null : [chosenBudget, least],
    across: { title: "Superpowers", most: answers.length - 1 },
    up: { title: "Least length", most: points[0]?.[1] ?? 0 },
  });
}

/** Lists the groups of layers to choose from, if there are too many layers to show at once. */
function offerLayers(budget) {
  const options = [];
  if (answers[budget].path.length > 0) options.push(new Option("the layers around the path", "path"));
  for (let first = 0; first <= budget; first += MOST_LAYERS_SHOWN) {
    const last = Math.min(first + MOST_LAYERS_SHOWN - 1, budget);
    const range = first === last ? "0" : `${budget - first} to ${budget - last}`;
    options.push(new Option(`${range} superpowers left`, first));
  }
  layerChoice.replaceChildren(...options);
  document.querySelector("#choice").hidden = budget < MOST_LAYERS_SHOWN;
}

/** The first layer to show. `walked` is the part of the path up to this step. */
function firstLayerShown(budget, walked) {
  if (layerChoice.value !== "path") return Number(layerChoice.value);

  // Start one layer above the path's, but keep the group full.
  const crossed = budget - walked.at(-1).left;
  return Math.max(Math.min(crossed - 1, budget + 1 - MOST_LAYERS_SHOWN), 0);
}

/** Draws the layers that are shown, each with its own piece of the path so far. */
function drawLayers(budget, step, zoom, { path, hollow }) {
  const walked = path.filter(({ length }) => length <= step);
  const first = firstLayerShown(budget, walked);
  const count = Math.min(budget + 1 - first, MOST_LAYERS_SHOWN);

  // The figures are kept if possible, so that a zoomed picture stays where it was scrolled to.
  const panels = document.querySelector("#layers");
  if (panels.children.length !== count) panels.innerHTML = LAYER_HTML.repeat(count);

  [...panels.children].forEach((figure, i) => {
    const crossed = first + i;
    const left = budget - crossed;
    const caption = `${counted(left, "superpower")} left`;
    const canvas = figure.querySelector("canvas");
    figure.querySelector("figcaption").textContent = caption;
    canvas.ariaLabel = `The layer with ${caption}`;

    // This layer's piece of the path starts one room early, to show the wall that led here.
    const piece = walked.filter((here, at) => here.left === left || walked[at + 1]?.left === left);
    drawMaze(canvas, maze, zoom, { fill: (room) => colourAt(layers[crossed][room], step), path: piece, hollow });
  });
}

/** Draws every picture for the chosen budget, as `Player` asks. */
function drawStep(step, zoom) {
  const budget = budgetSlider.valueAsNumber;
  const { lengths } = answers[budget];
  const path = pathOf(answers[budget].path);
  const ends = maze.ends.slice(1);
  const hollow = ends.length > 1 ? ends.filter((end) => end !== path.at(-1)?.room) : [];

  drawMaze(document.querySelector("#maze"), maze, zoom, { fill: (room) => colourAt(lengths[room], step), path, hollow });
  drawTradeoff(budget);
  drawLayers(budget, step, zoom, { path, hollow });
  return describeCount(budget, step);
}

const player = new Player(document, drawStep);

/** Shows the chosen budget, at the step where its path arrives, or else at the last step. */
function showBudget() {
  const budget = budgetSlider.valueAsNumber;
  const path = pathOf(answers[budget].path);
  document.querySelector("#power-label").textContent = `Superpowers: ${budget}`;
  document.querySelector("#answer").textContent = describeAnswer(budget, path);
  offerLayers(budget);

  const { lastStep } = answers[budget];
  player.open(lastStep, path.at(-1)?.length ?? lastStep);
}

// The extra room allows for the rounding in `roomSize`.
const layerWidth = (maze.columns + 1) * READABLE_ROOM + 2 * MARGIN;
document.querySelector("#layers").style.setProperty("--picture-width", `${layerWidth}px`);

budgetSlider.max = answers.length - 1;
budgetSlider.value = firstBudget;
budgetSlider.addEventListener("input", showBudget);
layerChoice.addEventListener("input", () => player.draw());
// After Back, a browser may put the slider where it was without an input event.
addEventListener("pageshow", showBudget);
showBudget();
