// The page's side of the workers. A page on file:// cannot fetch, so what is
// large comes in scripts that each leave one entry in `bundles`.
/* exported Engine, Stopped, explainFailure, draw, svgOf, makeStepper, CORRECT */

const CORRECT = "correct";

/** @type {Record<string, any>} */
const bundles = {};
/** @type {Record<string, Promise<any>>} */
const loadingBundles = {};

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
function loadBundle(name) {
  return (loadingBundles[name] ??= new Promise((resolve, reject) => {
    const script = element("script", {
      src: `../playground/${name}.js`,
      charset: "utf-8",
    });
    const fail = () => {
      delete loadingBundles[name];
      reject(new NotLoaded(`playground/${name}.js`));
    };
    // A file that was cut short loads, and leaves nothing.
    script.onload = () => (name in bundles ? resolve(bundles[name]) : fail());
    script.onerror = fail;
    document.head.append(script);
  }));
}

class Stopped extends Error {}
/** Its message is the file's name. */
class NotLoaded extends Error {}

/**
 * @param {unknown} error What a call was rejected with.
 * @returns {string}
 */
function explainFailure(error) {
  if (error instanceof NotLoaded)
    return say("playground.not-loaded", { file: error.message });
  return error instanceof Stopped
    ? say("playground.stopped")
    : say("playground.crashed", { cause: String(error) });
}

/** A worker, which starts when it is first sent something and again after a stop. */
class Background {
  /** @param {(string | Function)[]} programs What it runs: functions, or bundles that hold one. */
  constructor(...programs) {
    this.programs = programs;
    /** @type {Promise<Worker> | undefined} */
    this.worker = undefined;
    /** @type {Set<string>} The bundles that the worker has been sent. */
    this.sent = new Set();
    /** @type {Set<(reason: Error) => void>} Rejects each unanswered call. */
    this.waiting = new Set();
  }

  /** @returns {Promise<Worker>} */
  async start() {
    const programs = await Promise.all(
      this.programs.map((each) =>
        typeof each === "string" ? loadBundle(each) : each,
      ),
    );
    const source = [
      ...WORKER_TOOLS.map((code) => `${code}\n`),
      ...programs.map((code) => `(${code})(self);\n`),
    ];
    return new Worker(
      URL.createObjectURL(new Blob(source, { type: "text/javascript" })),
    );
  }

  /**
   * @param {object} request
   * @param {string[]} needs The bundles that the worker must have for it.
   * @returns {Promise<any>} The answer.
   */
  send(request, ...needs) {
    this.worker ??= this.start();
    const ready = Promise.all([this.worker, ...needs.map(loadBundle)]);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        // After a trap the C's memory is not to be trusted.
        if (data.crash) return this.stop(new Error(data.crash));
        this.waiting.delete(reject);
        resolve(data.answer);
      };
      ready.then(
        ([worker]) => {
          if (!this.waiting.has(reject)) return;
          const unsent = needs.filter((name) => !this.sent.has(name));
          const fresh = Object.fromEntries(
            unsent.map((name) => [name, bundles[name]]),
          );
          for (const name of unsent) this.sent.add(name);
          const [language] = document.documentElement.lang.split("-");
          worker.postMessage({ request, fresh, language }, [port2]);
        },
        (error) => this.waiting.has(reject) && this.stop(error),
      );
    });
  }

  /** @param {Error} reason What each unanswered call is rejected with. */
  stop(reason = new Stopped()) {
    if (this.waiting.size === 0) return;
    this.worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.worker = undefined;
    this.sent.clear();
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }
}

/** A worker that calls the exports of trace/wasm. */
class Engine extends Background {
  /** @param {string[]} libraries Bundles: functions for the worker to run first. */
  constructor(...libraries) {
    super(...libraries, serve);
  }

  /**
   * @param {string} variant
   * @param {string} name
   * @param {(string | Blob)[]} texts
   * @returns {Promise<any>} The answer.
   */
  call(variant, name, ...texts) {
    return this.send({ variant, name, texts }, variant);
  }
}

// It has a worker to itself, so that figures are drawn during a long search.
const graphvizEngine = new Engine("graphviz");

/**
 * @param {string} dot
 * @returns {Promise<string>} An SVG element, for the page.
 */
async function draw(dot) {
  return unpackPicture(
    (await graphvizEngine.call(CORRECT, "draw", dot)).packed,
    0,
  );
}

/**
 * @param {string} dot
 * @returns {Promise<string>} An SVG file.
 */
async function svgOf(dot) {
  const { svg } = await graphvizEngine.call(CORRECT, "draw", dot);
  const file = new DOMParser().parseFromString(svg, "image/svg+xml");
  centreWords(file.documentElement);
  return new XMLSerializer().serializeToString(file);
}

/**
 * @param {string} variant
 * @returns {Promise<Record<string, string>>} Its C files, by their paths, with
 * their comments in the page's language.
 */
async function sourcesOf(variant) {
  const bundle = await loadBundle(variant);
  const [language] = document.documentElement.lang.split("-");
  const sources = bundle[`sources-${language}`] ?? bundle.sources;
  return {
    ...(variant === CORRECT ? {} : await sourcesOf(CORRECT)),
    ...splitSources(sources),
  };
}

/**
 * @typedef {object} Figures As reply_figures leaves them.
 * @property {Step[]} steps
 * @property {string} timeline
 * @property {string[]} frames
 * @property {Findings} findings Only the editor asks for these.
 */

/**
 * The frame that it opens on is drawn already, so that the page does not blink.
 * @param {Partial<Figures>} figures
 * @param {string} variant
 * @param {number} start A step. Call goTo(stepper.current) once it is in place.
 * @returns {Promise<Stepper | undefined>} Nothing for a run with no steps.
 */
async function makeStepper(figures, variant, start) {
  const { steps, timeline, frames, findings } = figures;
  if (!steps || !timeline || !frames) return undefined;
  /** @type {Promise<string>[]} */
  const drawn = [];
  const frame = (/** @type {number} */ index) =>
    (drawn[index] ??= draw(frames[index]));
  const current = Math.min(start, steps.length - 1);
  const [lanes, sources] = await Promise.all([
    draw(timeline),
    sourcesOf(variant),
    frame(current),
  ]);
  const stepper = new Stepper({
    steps,
    frame,
    timeline: lanes,
    sources,
    findings,
  });
  stepper.current = current;
  return stepper;
}
