
const MOST_LAYERS_SHOWN = 6;
const { maze, budget, points, answers, layers } = dataOf(document);
const byId = (id) => document.getElementById(id);
const power = byId("power");
const spread = (lengths, step) => (room) =>
  lengths[room] === step ? tint(310, 0.75) : lengths[room] >= 0 && lengths[room] < step && tint(205, 0.25);

/** Of many layers, it shows those around the one that the path has come to. */
function drawLayers(step, zoom, most, path) {
  const walked = path.filter(([, , length]) => length <= step);
  const shown = Math.min(most + 1, MOST_LAYERS_SHOWN);
  const first = Math.max(Math.min(most - (walked.at(-1)?.[1] ?? most) - 1, most + 1 - shown), 0);
  byId("window").textContent = shown > most ? "" : `These ${shown} of the ${most + 1} layers follow the path.`;
  const figures = byId("layers").children;
  if (figures.length !== shown) byId("layers").innerHTML = "<figure><figcaption></figcaption><canvas></canvas></figure>".repeat(shown);
  [...figures].forEach(({ children: [caption, canvas] }, i) => {
    const left = most - first - i;
    caption.textContent = `${counted(left, "superpower")} left`;
    // The piece starts one room early, to show the wall that led here.
    const piece = walked.filter((step, at) => step[1] === left || walked[at + 1]?.[1] === left);
    drawMaze(canvas, maze, zoom, { fill: spread(layers[first + i], step), path: piece });
  });
}

const start = player(document, (step, zoom) => {
  const most = power.valueAsNumber;
  const { path, flagged, lengths, counts } = answers[most];
  const [, left, length] = path.at(-1) ?? [];
  byId("answer").textContent = `With ${counted(most, "superpower")}, ` + (path.length
    ? `the ${flagged ? "flagged" : "shortest"} path has length ${length}, and crosses ${counted(most - left, "wall")}.`
    : `there is no path. Getting through takes ${points[0][0]}.`);
  drawMaze(byId("maze"), maze, zoom, { fill: spread(lengths, step), path });
  const stairs = points.flatMap(([from, length], i) => [[from, length], [points[i + 1]?.[0] ?? answers.length - 1, length]]);
  drawChart(byId("curve"), stairs, [answers.length - 1, points[0][1]], path.length && [most, length]);
  drawLayers(step, zoom, most, path);
  const count = new Map(counts).get(step) ?? 0;
  return `num_reachable(${step}) is ${count}: the shortest way to ${counted(count, "room")} is exactly this long.`;
});

power.max = answers.length - 1;
power.value = budget;
power.oninput = () => {
  const { path, counts } = answers[power.value];
  start(counts.at(-1)[0], path.at(-1)?.[2] ?? 0);
};
addEventListener("pageshow", power.oninput);
power.oninput();
