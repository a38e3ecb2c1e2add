// What the pages show, and how their controls work. in_browser.rs makes the pages in INPUT.
// explorer.rs checks a page's data against the command, and these tests check what is made of it.

const SCREENS = [LAPTOP, PHONE, PHONE_ON_ITS_SIDE];
const LEAST_SIZE_FOR_A_FINGER = 44;

/** The name of a room's colour, which is read near its corner, away from any path or badge. */
function colourOf(page, canvas, columns, room) {
  const [red, green, blue, alpha] = page.pixel(canvas, columns, room, 0.15, 0.15);
  if (alpha === 0) return "none";
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < 35) return "grey";
  if (red > green && blue > green && red > blue) return "pink";
  return blue > red ? "blue" : "orange";
}

function hasWall(page, canvas, columns, room, across, down) {
  return page.pixel(canvas, columns, room, across, down)[3] === 255;
}

/** Each kind of page, on each screen. */
async function* everyLayout() {
  const kinds = { puzzle: INPUT.puzzle, manyLayers: INPUT.manyLayers, wide: INPUT.wide, wilson: INPUT.carvings.wilson,
    largeCarving: INPUT.largeCarving, replay: INPUT.replay, report: INPUT.laterArrival };
  for (const [name, html] of Object.entries(kinds)) {
    for (const screen of SCREENS) {
      yield { page: await Page.open(html, screen), screen, where: `${name} at ${screen.width}:` };
    }
  }
}

// The explorer

test("every fixture's page shows its lengths, counts, steps and layers", async () => {
  for (const [name, html] of Object.entries(INPUT.fixtures)) {
    const page = await Page.open(html);
    page.data.answers.forEach(({ least, counts, lastStep }, budget) => {
      page.set("#power", budget);
      const count = new Map(counts).get(page.step) ?? 0;
      assertIncludes(page.text("#answer"), least === null ? "there is no path" : `has length ${least},`, name);
      assertEqual([page.step, page.lastStep], [least ?? lastStep, lastStep], name);
      assertIncludes(page.text(".status"), `num_reachable(${page.step}) is ${count}:`, name);
      assertEqual(page.findShown("#layers canvas").length, Math.min(budget + 1, 12), name);
    });
  }
});

test("each budget takes its own nearest end", async () => {
  const page = await Page.open(INPUT.severalEnds);
  assertEqual(page.text("#answer"),
    "With 0 superpowers, the shortest path has length 8, and crosses 0 walls. It ends at row 3, column 5.");
  page.set("#power", 1);
  assertEqual(page.text("#answer"),
    "With 1 superpower, the shortest path has length 2, and crosses 1 wall. It ends at row 0, column 2.");
  assertEqual(page.textsOn(page.find("#maze")), ["S", "E", "E", "1", "0"]);
});

test("the maze and the layers reach a solid exit when the path does", async () => {
  const page = await Page.open(INPUT.solidExit);
  assertIncludes(page.text("#rules"), "The exit is solid");
  for (const budget of [0, 1]) {
    page.set("#power", budget);
    const canvases = [page.find("#maze"), page.find("#layers canvas")];
    assertEqual(page.step, 2);
    assertEqual(canvases.map((canvas) => colourOf(page, canvas, 2, 3)), ["pink", "pink"]);
    page.find(".back").click();
    assertEqual(canvases.map((canvas) => colourOf(page, canvas, 2, 3)), ["grey", "grey"]);
  }
});

test("a solid start is free to leave, and an exit that is asked for by name costs a wall", async () => {
  let page = await Page.open(INPUT.solidStart);
  assertEqual(page.text("#answer"), "With 0 superpowers, the shortest path has length 4, and crosses 0 walls.");
  assertIncludes(page.text(".marks"), "Dark cell: it is solid");
  page.set(".step", 0);
  assertEqual(page.findShown("#maze, #layers canvas").map((canvas) => colourOf(page, canvas, 3, 0)), ["pink", "pink"]);

  page = await Page.open(INPUT.paidExit);
  assertEqual(page.text("#answer"), "With 0 superpowers, there is no path. Getting through takes 1.");
  page.set("#power", 1);
  assertEqual(page.text("#answer"), "With 1 superpower, the shortest path has length 2, and crosses 1 wall.");
  const colours = page.findShown("#maze, #layers canvas").map((canvas) => colourOf(page, canvas, 2, 3));
  assertEqual(colours, ["pink", "grey", "pink"]);
});

test("a huge budget is cut to what the maze can use, and the page says so", async () => {
  const page = await Page.open(INPUT.hugeBudget);
  assertIncludes(page.text("#rules"), "The budget is 1000000, but more than 6 superpowers changes nothing");
  assertIncludes(page.text("#answer"), "has length 2, and crosses 1 wall. It ends at row 2, column 0.");
  assertEqual(page.findShown("#layers canvas").length, 7);
});

test("the search fills a shape, and never its hole", async () => {
  const page = await Page.open(INPUT.shape);
  page.set(".step", page.lastStep);
  const rooms = Array.from({ length: 12 }, (_, room) => room);
  assertEqual(rooms.filter((room) => colourOf(page, page.find("#maze"), 4, room) === "none"), [5, 6]);
});

test("the layers of a wide maze have rooms that can be seen on a laptop", async () => {
  const page = await Page.open(INPUT.wide);
  const widths = page.findShown("#layers canvas").map((canvas) => canvas.getBoundingClientRect().width);
  assertEqual(widths.map((width) => width >= 90 * 5), Array(6).fill(true));
});

test("the steps go on until the layers' search has ended", async () => {
  const page = await Page.open(INPUT.puzzle);
  const { layers } = page.data;
  assertEqual(page.lastStep, 62);
  for (const step of [30, 62]) {
    page.set(".step", step);
    page.findShown("#layers canvas").forEach((canvas, crossed) => {
      // The badges of the path may cover a corner of a room that is this small.
      const onPath = new Set(page.data.answers[2].path.map(([room]) => room));
      layers[crossed].forEach((length, room) => {
        if (onPath.has(room)) return;
        const expected = length < 0 || length > step ? "none" : length === step ? "pink" : "blue";
        assertEqual(colourOf(page, canvas, 12, room), expected, `room ${room} of layer ${crossed}:`);
      });
    });
  }
});

test("every layer can be seen, even with no path", async () => {
  let page = await Page.open(INPUT.noPath);
  assertEqual(page.text("#answer"), "With 9 superpowers, there is no path. Getting through takes 11.");
  assertEqual(page.texts("#layers figcaption").map((text) => parseInt(text)), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  assertEqual(colourOf(page, page.findShown("#layers canvas")[9], 12, 9), "pink");

  page = await Page.open(INPUT.manyLayers);
  const seen = [];
  for (const option of page.findShown("select")[0].options) {
    page.set("select", option.value);
    seen.push(...page.texts("#layers figcaption").map((text) => parseInt(text)));
  }
  assertEqual(seen, Array.from({ length: 31 }, (_, crossed) => 30 - crossed));
});

test("of many layers, those around the path are shown", async () => {
  const page = await Page.open(INPUT.manyLayers);
  page.set("#power", 39);
  for (const step of [0, 20, 39]) {
    page.set(".step", step);
    assert(page.texts("#layers figcaption").some((text) => parseInt(text) === 39 - step), `step ${step}`);
  }
});

test("the steps, the badges, the chart and a wall's cost have labels", async () => {
  let page = await Page.open(INPUT.puzzle);
  assertEqual(page.texts(".slider span"), ["Step 26 of 62", "Superpowers: 2", "Zoom"]);
  assertIncludes(page.text(".marks"), "Number in a red disc: the superpowers left");
  assertIncludes(page.text(".marks"), "Number in a blue disc: the superpowers at the start");
  assertEqual(page.textsOn(page.find("#curve")).join(" ").trim(), "0 1 2 3 4 5 6 Superpowers 0 10 20 30 40 Least length");

  page = await Page.open(INPUT.wallCost);
  assertIncludes(page.text("#rules"), "crossing a wall adds 3.");

  page = await Page.open(INPUT.replay);
  assertIncludes(page.text(".replay"), "crossing a wall adds 1.");
  assertEqual(page.textsOn(page.find(".chart canvas")).join(" ").trim(), "0 1 2 3 Rooms read 0 1 2 Least length");
});

test("after Back, the page follows the restored slider", async () => {
  const page = await Page.open(INPUT.puzzle);
  page.find("#power").value = 1;
  page.window.dispatchEvent(new Event("pageshow"));
  assertIncludes(page.text("#answer"), "With 1 superpower,");
});

test("a title stays text, and a page needs no network", async () => {
  const page = await Page.open(INPUT.markupInTitle);
  assertEqual(page.text("h1"), "</title>\x3cscript>document.body.remove()<\/script><b>{key}");
  for (const html of [INPUT.puzzle, INPUT.carvings.wilson, INPUT.replay]) assert(!html.includes("http"), "a link");
});

// The controls

test("the first Play goes from the start to the end", async () => {
  for (const html of [INPUT.puzzle, INPUT.noPath, INPUT.carvings.prim, INPUT.replay]) {
    const page = await Page.open(html);
    assertEqual(page.play(), Array.from({ length: page.lastStep + 1 }, (_, step) => step));
    assertEqual(page.text(".play"), "Play");
  }
});

test("Play goes on from a chosen step, and starts again for a new budget", async () => {
  const page = await Page.open(INPUT.puzzle);
  page.set(".step", 60);
  assertEqual(page.play(), [60, 61, 62]);
  page.set("#power", 1);
  assertEqual(page.play()[0], 0);
});

test("Play runs on the real clock, and Pause stops it", async () => {
  const page = await Page.open(INPUT.puzzle);
  page.find(".play").click();
  assertEqual([page.text(".play"), page.step], ["Pause", 0]);
  await new Promise((resolve) => new MutationObserver(resolve).observe(page.find(".status"), { childList: true }));
  page.find(".play").click();
  assertEqual([page.text(".play"), page.step], ["Play", 1]);
});

test("each picture fits on the screen together with its controls", async () => {
  for await (const { page, screen, where } of everyLayout()) {
    for (const canvas of page.findShown("canvas")) {
      const view = canvas.parentElement;
      const controls = (canvas.closest(".replay") ?? page.find("body")).querySelector(".controls");
      view.scrollIntoView({ block: "end" });
      const bar = controls.getBoundingClientRect();
      const picture = canvas.getBoundingClientRect();
      assert(bar.top >= -1, `${where} the controls are off the screen`);
      assert(bar.bottom <= picture.top + 1, `${where} the controls cover a picture`);
      assert(picture.bottom <= screen.height + 1, `${where} a picture ends at ${picture.bottom}`);
      assert(view.scrollWidth <= view.clientWidth, `${where} a picture is too wide`);
    }
    for (const box of [page.find("html"), ...page.findShown("p, pre:not(.picture)")]) {
      assert(box.scrollWidth <= box.clientWidth, `${where} ${box.tagName} is too wide`);
    }
  }
});

test("each control is large enough for a finger, and takes the keyboard", async () => {
  for await (const { page, where } of everyLayout()) {
    for (const control of page.findShown("button, input, select")) {
      control.focus();
      assert(page.window.document.activeElement === control, `${where} ${control.outerHTML} takes no focus`);
      const { left, top, width, height } = control.getBoundingClientRect();
      assert(Math.min(width, height) >= LEAST_SIZE_FOR_A_FINGER - 0.01, `${where} ${control.outerHTML} is ${width}x${height}`);
      const touched = page.window.document.elementFromPoint(left + width / 2, top + height / 2);
      assert(touched === control, `${where} ${control.outerHTML} is covered`);
    }
  }
});

// A carving

test("a carving names its algorithm, and explains its colours", async () => {
  for (const [algorithm, html] of Object.entries(INPUT.carvings)) {
    const page = await Page.open(html);
    assertEqual(page.text("h1"), `The ${algorithm} algorithm, seed 7`);
    assertIncludes(page.text("#about"), `Made by ${algorithm}, from seed 7.`);
    assertIncludes(page.text(".marks"), "Orange room: this step changes it");
    assertEqual(page.text(".marks").includes("random walk"), ["wilson", "aldous-broder"].includes(algorithm), algorithm);
    assertEqual(page.text(".marks").includes("Pale grey room"), algorithm !== "division", algorithm);
  }

  const page = await Page.open(INPUT.corridorCarving);
  assertIncludes(page.text("#about"), "here no walk is needed");
});

test("the walks of wilson and aldous-broder are drawn", async () => {
  for (const algorithm of ["wilson", "aldous-broder"]) {
    const page = await Page.open(INPUT.carvings[algorithm]);
    let moves = 0;
    page.data.steps.slice(0, 40).forEach(([changed, [room]], index) => {
      if (changed.length > 0 || room === undefined) return;
      page.set(".step", index + 1);
      assertEqual(page.text(".status"), `The walk is at row ${Math.floor(room / 6)}, column ${room % 6}.`);
      assertEqual(page.pixel(page.find("canvas"), 6, room, 0.5, 0.5), [0, 0x72, 0xb2, 255], algorithm);
      moves += 1;
    });
    assert(moves >= 10, `${algorithm} shows ${moves} moves`);
  }
});

test("binary-tree and sidewinder open one wall at each step", async () => {
  for (const algorithm of ["binary-tree", "sidewinder"]) {
    const page = await Page.open(INPUT.carvings[algorithm]);
    assertEqual(page.lastStep, 30);
    for (let step = 1; step < 30; step++) {
      page.set(".step", step);
      const colours = Array.from({ length: 30 }, (_, room) => colourOf(page, page.find("canvas"), 6, room));
      assertEqual(colours.filter((colour) => colour === "orange").length, 2, `${algorithm} at ${step}:`);
    }
  }
});

test("doors are gaps in the outer wall", async () => {
  const cases = [[INPUT.carvingWithDoors, true], [INPUT.explorerWithDoors, true], [INPUT.carvings.backtracker, false]];
  for (const [html, hasDoors] of cases) {
    const page = await Page.open(html);
    const canvas = page.find("canvas");
    const { columns, rooms } = page.data.finished ?? page.data.maze;
    assertEqual(hasWall(page, canvas, columns, 0, 0.5, 0), !hasDoors, "north of the start:");
    assertEqual(hasWall(page, canvas, columns, rooms.length - 1, 0.5, 1), !hasDoors, "south of the end:");
    assert(hasWall(page, canvas, columns, 1, 0.5, 0), "the outer wall is missing");
  }
});

test("each of several ends has its door", async () => {
  const page = await Page.open(INPUT.severalEndsWithDoors);
  const canvas = page.find("#maze");
  assertEqual(hasWall(page, canvas, 9, 2, 0.5, 0), false, "north of the near end:");
  assertEqual(hasWall(page, canvas, 9, 3 * 9 + 5, 0.5, 1), false, "south of the far end:");
  assert(hasWall(page, canvas, 9, 3, 0.5, 0), "the outer wall is missing");
});

test("a large carving keeps its walls and its floor on a phone, and zooms", async () => {
  const page = await Page.open(INPUT.largeCarving, PHONE);
  const canvas = page.find("canvas");
  const { width } = canvas;
  page.data.finished.rooms.slice(0, 300).forEach((bits, room) => {
    assertEqual(hasWall(page, canvas, 100, room, 0.5, 0), (bits & 1) === 1, `north of ${room}:`);
    assertEqual(hasWall(page, canvas, 100, room, 0.5, 0.5), false, `inside ${room}:`);
  });
  page.set(".zoom", 3);
  assert(canvas.width > 2.5 * width, `it grew from ${width} to ${canvas.width}`);
});

// A replay

test("a replay can be dragged and stepped through", async () => {
  const page = await Page.open(INPUT.replay);
  assertEqual(page.text(".status"), "Look 4 of 4. Rooms read: 3 of 4.");
  page.set(".step", 2);
  const picture = page.find(".other canvas").toDataURL();
  assertEqual(page.text(".status"), "Look 2 of 4: row 0, column 1. Rooms read: 2 of 4.");
  page.find(".on").click();
  assertEqual(page.text(".status"), "Look 3 of 4: row 0, column 0. Rooms read: 2 of 4.");
  assertEqual(page.textsOn(page.find(".other canvas")), ["2", "1", "", "", "S", "E"]);
  page.find(".back").click();
  assert(page.find(".other canvas").toDataURL() === picture, "step 2 looks different now");
});

test("a replay shows only the pictures and marks that are true of it", async () => {
  const READING = "Ring while it plays:";
  const cases = [
    ["replay", "verdict right", "own other chart", ["Blue line:", "Green line:", READING]],
    ["startNotFlagged", "verdict wrong", "own other chart", ["An end in outline:", "Blue dot:", "Green line:", READING]],
    ["laterArrival", "verdict wrong", "other", ["Green line:", "Number in a disc:", "Blue ring on the right path:"]],
    ["wrongCounts", "verdict ", "own other", ["Blue line:", "Green line:", "Number in a disc:"]],
    ["noLooks", "verdict wrong", "other", ["Green line:"]],
  ];
  for (const [name, verdict, figures, marks] of cases) {
    const page = await Page.open(INPUT[name]);
    const replay = page.find(".replay");
    assertEqual(page.find(".verdict").className, verdict, name);
    assertEqual([...replay.querySelectorAll("figure:not([hidden])")].map((figure) => figure.className).join(" "), figures, name);
    assertEqual([...replay.querySelectorAll(".marks b")].map((mark) => mark.textContent), ["S and E:", ...marks], name);
  }
});
