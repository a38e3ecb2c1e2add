// What a test in a browser may call. browser.rs reads the reports.

const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 320, height: 568 };
const PHONE_ON_ITS_SIDE = { width: 568, height: 320 };

const tests = [];
/** The errors that the pages of the running test have thrown. */
let pageErrors = [];

function test(name, body) {
  tests.push({ name, body });
}

function assert(isTrue, message) {
  if (!isTrue) throw new Error(message);
}

function assertEqual(actual, expected, context = "") {
  const [left, right] = [actual, expected].map((value) => JSON.stringify(value));
  assert(left === right, `${context} got ${left}, but expected ${right}`);
}

function assertIncludes(text, part, context = "") {
  assert(text.includes(part), `${context} "${part}" is not in "${text}"`);
}

/** A page in a frame, which has the size of some screen. */
class Page {
  /** Loads the HTML in place of the last page. */
  static async open(html, screen = LAPTOP) {
    const frame = Object.assign(document.createElement("iframe"), screen);
    frame.style.border = "0";
    frame.srcdoc = html.replace("<head>", "<head><script>onerror = (error) => parent.notePageError(error)<\/script>");
    await new Promise((resolve) => {
      // A page draws itself again at "pageshow", which comes just after "load".
      frame.onload = () => setTimeout(resolve);
      document.body.replaceChildren(frame);
    });
    return new Page(frame.contentWindow);
  }

  constructor(window) {
    this.window = window;
  }

  find(selector) {
    return this.window.document.querySelector(selector);
  }

  /** The matching elements that are not hidden. */
  findShown(selector) {
    return [...this.window.document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  }

  text(selector) {
    return this.find(selector).textContent;
  }

  texts(selector) {
    return this.findShown(selector).map((element) => element.textContent);
  }

  /** Sets a slider or a list, as a user would. */
  set(selector, value) {
    this.find(selector).value = value;
    this.find(selector).dispatchEvent(new Event("input"));
  }

  get step() {
    return this.find(".step").valueAsNumber;
  }

  get lastStep() {
    return Number(this.find(".step").max);
  }

  get data() {
    return JSON.parse(this.text("script[type='application/json']"));
  }

  /** Presses Play, and returns each step that was shown until playing stopped. It skips the pauses. */
  play() {
    let tick = null;
    this.window.setInterval = (callback) => {
      tick = callback;
      return 1;
    };
    this.window.clearInterval = () => {
      tick = null;
    };

    this.find(".play").click();
    const steps = [this.step];
    while (tick !== null) {
      assert(steps.length < 1000, "playing does not stop");
      tick();
      steps.push(this.step);
    }
    return steps;
  }

  /** Every text that is drawn on this canvas when the page draws itself again. */
  textsOn(canvas) {
    const pen = canvas.getContext("2d");
    const texts = [];
    pen.fillText = (text) => texts.push(String(text));
    this.set(".step", this.step);
    delete pen.fillText;
    return texts;
  }

  /** The [red, green, blue, alpha] of a point in a room of a maze. `across` and `down` go from 0 to 1. */
  pixel(canvas, columns, room, across, down) {
    const margin = this.window.eval("MARGIN");
    const size = (canvas.width - 2 * margin) / columns;
    const x = margin + ((room % columns) + across) * size;
    const y = margin + (Math.floor(room / columns) + down) * size;
    return [...canvas.getContext("2d").getImageData(Math.floor(x), Math.floor(y), 1, 1).data];
  }
}

function notePageError(error) {
  pageErrors.push(error);
}

function report(text) {
  console.log(`@@${text.replaceAll("\n", " ")}@@`);
}

addEventListener("error", (event) => report(`FAILED: ${event.message}`));
addEventListener("load", async () => {
  for (const { name, body } of tests) {
    pageErrors = [];
    try {
      await body();
      assertEqual(pageErrors, [], "errors in the page:");
      report(`passed: ${name}`);
    } catch (error) {
      report(`FAILED: ${name}: ${error.message} ${pageErrors}`);
    }
  }
  report("done");
});
