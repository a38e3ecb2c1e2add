"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const power = byId("power");
const steps = byId("steps");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
let timer = null;

function drawCurve() {
  const [left, right, top, bottom] = [48, 316, 24, 132];
  const longest = data.points[0][1];
  const x = (budget) => left + 10 + (budget / power.max) * (right - left - 10);
  const y = (length) => bottom - (length / Math.max(longest, 1)) * (bottom - top);
  const text = (across, down, anchor, words) =>
    `<text x="${across}" y="${down}" text-anchor="${anchor}">${words}</text>`;
  const dot = (budget, length, radius, style) =>
    `<circle cx="${x(budget)}" cy="${y(length)}" r="${radius}" ${style}/>`;

  const stairs = data.points.map(([budget, length]) => `H${x(budget)}V${y(length)}`).join("");
  const now = data.answers[power.value].length;
  byId("curve").innerHTML = [
    `<path d="M${left} ${top - 6}V${bottom}H${right}" fill="none" stroke="#9aa3b0"/>`,
    `<path d="M${x(data.points[0][0])} ${y(longest)}${stairs}H${right}" fill="none" stroke="#0072b2" stroke-width="2"/>`,
    ...data.points.map(([budget, length]) => dot(budget, length, 3, 'fill="#0072b2"')),
    now < 0
      ? text(x(power.value), bottom - 8, "middle", "✕")
      : dot(power.value, now, 7, 'id="here" fill="#f0a202" stroke="#1d2430" stroke-width="2"'),
    text(left, 11, "middle", "length"),
    text(left - 6, y(longest) + 4, "end", longest),
    longest > 0 ? text(left - 6, bottom + 4, "end", 0) : "",
    text(x(0), bottom + 16, "middle", 0),
    text(right, bottom + 16, "middle", power.max),
    text((left + right) / 2, bottom + 32, "middle", "superpowers"),
  ].join("");
}

function showPower() {
  const answer = data.answers[power.value];
  byId("power-value").textContent = power.value;
  byId("path").innerHTML = answer.drawing;
  byId("answer").textContent =
    answer.length < 0
      ? `No path. Getting through takes ${counted(data.points[0][0], "superpower")}.`
      : `The ${answer.flagged ? "flagged" : "shortest"} path has length ${answer.length}, and crosses ${counted(answer.crossed, "wall")}.`;
  steps.max = Math.max(...answer.lengths);
  drawCurve();
  showSteps();
}

function showSteps() {
  const answer = data.answers[power.value];
  const k = Number(steps.value);
  const square = (room, inset) => {
    const [x, y] = [room % data.columns, Math.floor(room / data.columns)].map(
      (place) => data.margin + place * data.room + inset,
    );
    const side = data.room - 2 * inset;
    return `M${x} ${y}h${side}v${side}h-${side}z`;
  };
  const squares = (wanted, inset) =>
    answer.lengths.map((length, room) => (wanted(length) ? square(room, inset) : "")).join("");
  byId("earlier").setAttribute("d", squares((length) => length >= 0 && length < k, 3));
  byId("front").setAttribute("d", squares((length) => length === k, 3));
  byId("steps-value").textContent = k;
  const count = answer.lengths.filter((length) => length === k).length;
  byId("count").textContent =
    `num_reachable(${k}) is ${count}: the shortest way to ${counted(count, "room")} is exactly this long.`;
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = playing ? "Pause" : "Play";
  // A screen reader should not announce every frame.
  byId("count").setAttribute("aria-live", playing ? "off" : "polite");
  if (!playing) return;
  if (steps.value === steps.max) steps.value = 0;
  showSteps();
  // With a high wall cost most lengths have no room, and playing skips those.
  const lengths = () => data.answers[power.value].lengths;
  timer = setInterval(() => {
    const now = Number(steps.value);
    steps.value = Math.min(steps.max, ...lengths().filter((length) => length > now));
    showSteps();
    if (steps.value === steps.max) setPlaying(false);
  }, Math.min(400, Math.max(30, 8000 / new Set(lengths()).size)));
}

power.max = data.answers.length - 1;
power.value = data.budget;
if (data.cost !== 1) byId("steps-name").textContent = "Time";
power.addEventListener("input", showPower);
steps.addEventListener("input", () => {
  setPlaying(false);
  showSteps();
});
byId("play").addEventListener("click", () => setPlaying(timer === null));
showPower();
