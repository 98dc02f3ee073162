// "You are the scheduler". The rules are in trace/wasm/game.c.
/* exported Game */

/**
 * @typedef {object} TurnFacts
 * @property {number} depth
 * @property {string} time
 * @property {Move[]} moves None once the run is over.
 * @property {string} [fault] The player has won.
 * @property {string} [rule] The invariant that the fault breaks.
 * @property {string} token The schedule so far.
 * @property {string} advice A winning schedule that agrees with it, or nothing.
 * @property {number} [advised] The move that the advice makes here.
 *
 * @typedef {TurnFacts & Partial<Figures>} Turn
 */

const PLAIN_SCHEDULE = "x";

class Game {
  /** @param {Level[]} levels */
  constructor(levels) {
    this.levels = levels;
    this.level = levels[0];
    /** @type {Map<Level, Turn[]>} A level stays as the player left it. */
    this.played = new Map(levels.map((level) => [level, []]));
    /** @type {Record<string, string>} */
    this.sources = {};
    /** @type {symbol | undefined} The work that is under way. */
    this.job = undefined;
    this.engine = new Engine();
    this.status = new Status(this.engine);
    this.view = new RunView();

    this.list = element("nav", {
      class: "levels",
      "aria-label": say("game.levels"),
    });
    this.briefing = element("div", { class: "briefing" });
    this.prompt = element("h3", { tabindex: "-1" });
    this.choices = element("div", { class: "choices" });
    this.undo = button(say("game.undo"), () =>
      this.goBack(this.turns.length - 1),
    );
    this.restart = button(say("game.restart"), () => this.goBack(1));
    this.hint = button(say("game.hint"), () => this.advise());
    this.element = element(
      "section",
      { class: "game" },
      element("p", { class: "lead" }, say("game.lead")),
      this.list,
      this.briefing,
      element(
        "div",
        { class: "board" },
        element(
          "div",
          { class: "turn" },
          this.prompt,
          this.choices,
          element(
            "div",
            { class: "toolbar" },
            this.undo,
            this.restart,
            this.hint,
          ),
          this.status.element,
        ),
        this.view.log,
        this.view.slot.element,
      ),
    );
  }

  /** @returns {Turn[]} */
  get turns() {
    return this.played.get(this.level) ?? [];
  }

  /** @returns {Turn} */
  get turn() {
    return this.turns[this.turns.length - 1];
  }

  /** @param {Level} level */
  open(level) {
    this.level = level;
    this.briefing.replaceChildren(...briefingOf(level, this.levels));
    this.choices.replaceChildren();
    this.view.clear();
    this.listLevels();
    this.work("playground.running", async (wait) => {
      const { turns } = this;
      this.sources = await wait(sourcesOf(level.name));
      if (!turns[0]) turns.push(await wait(this.turnAt(PLAIN_SCHEDULE, 0, "")));
      await this.showTurn(wait);
    });
  }

  close() {
    this.element.setAttribute("aria-busy", "false");
    this.job = undefined;
    this.engine.stop();
  }

  listLevels() {
    this.list.replaceChildren(...levelLinks(this.levels, this.level));
  }

  /**
   * Does one thing at a time. What `wait` is given never comes back, if the
   * player has gone to another level meanwhile.
   * @typedef {<T>(promise: Promise<T>) => Promise<T>} Wait
   * @param {string} key What to say, should it take long.
   * @param {(wait: Wait) => Promise<string | void>} task May return a remark.
   */
  async work(key, task) {
    if (this.job) return;
    const job = (this.job = Symbol());
    /** @type {Wait} */
    const wait = (promise) =>
      promise.finally(() => this.job === job || new Promise(() => {}));
    this.element.setAttribute("aria-busy", "true");
    this.status.show(say(key), "busy");
    try {
      this.status.show((await task(wait)) ?? "");
    } catch (error) {
      this.status.show(explainFailure(error), "failure");
    }
    this.job = undefined;
    this.element.setAttribute("aria-busy", "false");
  }

  /**
   * @param {string} token
   * @param {number} depth
   * @param {string} advice
   * @returns {Promise<Turn>}
   */
  async turnAt(token, depth, advice) {
    const { name, scenario } = this.level;
    const texts = [scenario, token, String(depth), advice];
    return {
      token,
      advice,
      ...(await this.engine.call(name, "next_turn", ...texts)),
    };
  }

  /** @param {number} index */
  move(index) {
    this.work("playground.running", async (wait) => {
      const { moves, depth, advice, advised } = this.turn;
      const stillGood = index === advised ? advice : "";
      this.turns.push(
        await wait(this.turnAt(moves[index].token, depth + 1, stillGood)),
      );
      await this.showTurn(wait);
      this.prompt.focus({ preventScroll: true });
      this.view.reveal();
    });
  }

  /** @param {number} length How many turns to keep. */
  goBack(length) {
    if (this.turns.length < 2) return;
    this.work("playground.running", (wait) => {
      this.turns.length = length;
      return this.showTurn(wait);
    });
  }

  advise() {
    this.work("game.searching", async (wait) => {
      const { turn, level } = this;
      if (!turn.advice) {
        const texts = [level.scenario, turn.token, String(turn.depth)];
        const { tried, ...found } = await wait(
          this.engine.call(level.name, "find_advice", ...texts),
        );
        if (!found.advice) return say("game.no-advice", { count: tried });
        Object.assign(turn, found);
      }
      const advised =
        this.choices.querySelectorAll("button")[turn.advised ?? 0];
      advised.classList.add("advised");
      advised.focus();
      return say("game.advice", {
        move: advised.querySelector("b")?.textContent ?? "",
      });
    });
  }

  /** @param {Wait} wait */
  async showTurn(wait) {
    const { turn, turns, level } = this;
    const old = turns[turns.length - 2]?.steps?.length ?? 0;
    this.view.show(
      turn,
      old,
      await wait(makeStepper(turn, level.name, Infinity)),
    );
    for (const control of [this.undo, this.restart])
      control.setAttribute("aria-disabled", String(turns.length < 2));
    this.hint.hidden = turn.moves.length === 0;
    if (turn.fault) return this.showWin();
    if (turn.moves.length === 0)
      return this.show("lost", element("p", {}, say("game.lost-means")));
    this.show(
      "playing",
      ...turn.moves.map((move, index) =>
        moveButton(move, turn.moves, this.sources, () => this.move(index)),
      ),
    );
  }

  /**
   * @param {"playing" | "won" | "lost" | "repaired"} state
   * @param {(Node | string)[]} content
   */
  show(state, ...content) {
    this.element.dataset.state = state;
    this.prompt.textContent = say(`game.${state}`, {
      number: this.turns.length,
      time: this.turn.time,
    });
    this.choices.replaceChildren(...content);
    this.choices.scrollTop = 0;
  }

  showWin() {
    const { name, chapter } = this.level;
    const { fault = "", rule = "" } = this.turn;
    noteWin(this.level);
    this.listLevels();
    this.show(
      "won",
      element("p", {}, fault),
      element("p", {}, say("game.rule", { rule })),
      element(
        "p",
        {},
        say(`level.${name}.lesson`),
        " ",
        element(
          "a",
          { href: `${chapter}.html` },
          say("game.chapter", { number: parseInt(chapter) }),
        ),
      ),
      button(say("game.try-correct"), () => this.tryOnCorrectCode(), "primary"),
      this.nextLevelButton(),
    );
  }

  /** @returns {HTMLElement} */
  nextLevelButton() {
    const next = this.levels[this.levels.indexOf(this.level) + 1];
    return next
      ? button(
          say("game.next-level"),
          () => (location.hash = addressOf({ level: next.name })),
        )
      : element("p", {}, say("game.last-level"));
  }

  tryOnCorrectCode() {
    this.work("playground.running", async (wait) => {
      const place = { scenario: this.level.scenario, replay: this.turn.token };
      const run = await wait(
        this.engine.call(CORRECT, "run_source", place.scenario, place.replay),
      );
      const fork = firstDifference(this.turn.steps ?? [], run.steps);
      this.view.show(run, fork, await wait(makeStepper(run, CORRECT, fork)));
      this.show(
        "repaired",
        element("p", {}, run.failure ?? say("game.holds")),
        run.stale ? element("p", {}, say("game.moves-dropped")) : "",
        element("pre", {}, run.summary),
        element("a", { href: addressOf(place) }, say("playground.edit")),
        button(say("game.back-to-bug"), () =>
          this.work("playground.running", (wait) => this.showTurn(wait)),
        ),
        this.nextLevelButton(),
      );
      this.prompt.focus({ preventScroll: true });
      this.view.reveal();
    });
  }
}
