// The controls of player.html, and helpers for a page's data and words.

/** Playing all the steps takes about this long, unless there are only a few. */
const PLAYING_MILLISECONDS = 10000;
/** The pause between two pictures. With many steps, one picture moves on by several. */
const SHORTEST_PAUSE = 40;
const LONGEST_PAUSE = 400;

/** The data that Rust stored inside `root`. */
function dataOf(root) {
  return JSON.parse(root.querySelector("script[type='application/json']").textContent);
}

/** Gives names to the three numbers that Rust stores for each room of a path. */
function pathOf(steps) {
  return steps.map(([room, left, length]) => ({ room, left, length }));
}

/** For example "1 room" or "2 rooms". */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** For example "row 2, column 5". */
function placeOf(maze, room) {
  return `row ${Math.floor(room / maze.columns)}, column ${room % maze.columns}`;
}

/** Plays numbered steps, from 0 to a last one. */
class Player {
  /**
   * Takes over the controls inside `root`. `drawStep(step, zoom)` must draw one step, and return a
   * short sentence about it. Nothing is drawn before `open` is called.
   */
  constructor(root, drawStep) {
    this.drawStep = drawStep;
    this.slider = root.querySelector(".step");
    this.label = root.querySelector(".step-label");
    this.zoom = root.querySelector(".zoom");
    this.playButton = root.querySelector(".play");
    this.status = root.querySelector(".status");
    this.timer = null;
    /** Whether the step is still the one that the page opened on. */
    this.isUnmoved = true;

    this.playButton.addEventListener("click", () => (this.timer === null ? this.play() : this.pause()));
    root.querySelector(".back").addEventListener("click", () => this.stopAt(this.step - 1));
    root.querySelector(".on").addEventListener("click", () => this.stopAt(this.step + 1));
    this.slider.addEventListener("input", () => this.stopAt(this.step));
    this.zoom.addEventListener("input", () => this.draw());

    addEventListener("resize", () => this.draw());
    // After Back, a browser may put the sliders where they were without an input event.
    addEventListener("pageshow", () => this.draw());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  get step() {
    return this.slider.valueAsNumber;
  }

  get lastStep() {
    return Number(this.slider.max);
  }

  /** Sets the last step, and shows `step` until the user moves on. */
  open(lastStep, step) {
    this.slider.max = lastStep;
    this.stopAt(step);
    this.isUnmoved = true;
  }

  /** Goes on from where the user paused or dragged to. Otherwise it plays from the start. */
  play() {
    if (this.isUnmoved || this.step === this.lastStep) this.goTo(0);

    const pause = Math.min(Math.max(PLAYING_MILLISECONDS / this.lastStep, SHORTEST_PAUSE), LONGEST_PAUSE);
    const stepsAtOnce = Math.ceil((this.lastStep * SHORTEST_PAUSE) / PLAYING_MILLISECONDS);
    this.timer = setInterval(() => {
      this.goTo(this.step + stepsAtOnce);
      if (this.step === this.lastStep) this.pause();
    }, pause);

    this.playButton.textContent = "Pause";
    // A screen reader could not keep up with the sentences.
    this.status.ariaLive = "off";
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.playButton.textContent = "Play";
    this.status.ariaLive = "polite";
  }

  stopAt(step) {
    this.pause();
    this.goTo(step);
  }

  goTo(step) {
    // The slider keeps the step between 0 and the last one.
    this.slider.value = step;
    this.isUnmoved = false;
    this.draw();
  }

  draw() {
    this.label.textContent = `Step ${this.step} of ${this.lastStep}`;
    this.status.textContent = this.drawStep(this.step, this.zoom.valueAsNumber);
  }
}
