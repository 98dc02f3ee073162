// "You are the scheduler": what the player sees and presses.
/* exported Game */

class Game {
  /** @param {Level[]} levels */
  constructor(levels) {
    this.levels = levels;
    /** @type {symbol | undefined} The work that is under way. */
    this.job = undefined;
    this.engine = new Engine();
    this.playthrough = new Playthrough(levels[0], this.engine);
    this.status = new Status(this.engine);
    this.view = new RunView();

    this.list = element("nav", {
      class: "levels",
      "aria-label": say("game.levels"),
    });
    this.briefing = element("div", { class: "briefing" });
    this.prompt = element("h3", { tabindex: "-1" });
    this.choices = element("div", { class: "choices" });
    this.onward = element("div", { class: "toolbar onward" });
    this.undo = button(say("game.undo"), () => this.takeBack());
    this.restart = button(say("game.restart"), () => this.startAgain());
    this.hint = button(say("game.hint"), () =>
      this.work("game.searching", (wait) => this.advise(wait)),
    );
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
          this.onward,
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
    ignoreSecondClicks(this.element, [this.choices, this.onward]);
  }

  /** @returns {Level} */
  get level() {
    return this.playthrough.level;
  }

  /**
   * @param {Level} level
   * @param {Place} place
   */
  open(level, { moves = "", code }) {
    this.playthrough = new Playthrough(level, this.engine);
    this.briefing.replaceChildren(...briefingOf(level, this.levels));
    for (const part of [this.prompt, this.choices, this.onward])
      part.replaceChildren();
    this.view.clear();
    this.listLevels();
    this.work("playground.running", async (wait) => {
      const isWhole = await wait(
        this.playthrough.start(moves.match(/\S+/g) ?? []),
      );
      if (code === CORRECT && this.playthrough.turn.fault)
        await this.showCorrectRun(wait);
      else await this.showTurn(wait);
      return isWhole ? "" : say("game.bad-moves");
    });
  }

  /** The player may have come from the foot of another level. */
  revealGoal() {
    this.list.scrollIntoView({ block: "nearest" });
    this.briefing.querySelector("h2")?.focus();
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

  /** @param {string} [code] */
  writeAddress(code) {
    const moves = this.playthrough.turn.path.join(" ") || undefined;
    const address = addressOf({ level: this.level.name, moves, code });
    history.replaceState(history.state, "", address);
    noteMoves(this.level, moves);
    this.listLevels();
  }

  /**
   * Does what the player asked, and shows the turn that it leads to.
   * @param {(wait: Wait) => Promise<unknown> | void} change
   */
  play(change) {
    this.work("playground.running", async (wait) => {
      await change(wait);
      this.writeAddress();
      await this.showTurn(wait);
      this.view.reveal();
    });
  }

  /** @param {number} index */
  move(index) {
    this.play(async (wait) => {
      await wait(this.playthrough.move(index));
      if (this.playthrough.turn.fault) noteWin(this.level);
    });
  }

  takeBack() {
    if (this.playthrough.turns.length > 1)
      this.play(() => void this.playthrough.turns.pop());
  }

  startAgain() {
    this.play((wait) => wait(this.playthrough.start()));
  }

  startAgainWithHint() {
    this.work("game.searching", async (wait) => {
      await wait(this.playthrough.start());
      this.writeAddress();
      await this.showTurn(wait);
      return this.advise(wait);
    });
  }

  /**
   * @param {Wait} wait
   * @returns {Promise<string>} The hint.
   */
  async advise(wait) {
    const { turn } = this.playthrough;
    if (!turn) return "";
    const count = await wait(this.playthrough.findAdvice());
    if (!turn.advice) return say("game.no-advice", { count });
    this.writeAddress();
    const advised = this.choices.querySelectorAll("button")[turn.advised ?? 0];
    advised.classList.add("advised");
    advised.focus();
    return say("game.advice", {
      move: advised.querySelector("b")?.textContent ?? "",
    });
  }

  /** @param {Wait} wait */
  async showTurn(wait) {
    const { turn, turns, level } = this.playthrough;
    const sources = await wait(sourcesOf(level.name));
    const old = turns[turns.length - 2]?.steps?.length ?? 0;
    const stepper = await wait(makeStepper(turn, level.name, Infinity));
    this.view.show(turn, old, stepper);
    if (turn.fault)
      this.show("won", accountOfWin(level, turn), [
        button(
          say("game.try-correct"),
          () => this.tryOnCorrectCode(),
          "primary",
        ),
        this.nextLevelButton(),
      ]);
    else if (turn.moves.length === 0)
      this.show(
        "lost",
        [element("p", {}, say("game.lost-means"))],
        [
          button(say("game.restart-with-hint"), () =>
            this.startAgainWithHint(),
          ),
        ],
      );
    else
      this.show(
        "playing",
        turn.moves.map((move, index) =>
          moveButton(move, turn.moves, sources, () => this.move(index)),
        ),
      );
  }

  tryOnCorrectCode() {
    this.work("playground.running", async (wait) => {
      await this.showCorrectRun(wait);
      this.writeAddress(CORRECT);
      this.view.reveal();
    });
  }

  /** @param {Wait} wait */
  async showCorrectRun(wait) {
    const place = {
      scenario: this.level.scenario,
      replay: this.playthrough.turn.token,
    };
    const run = await wait(
      this.engine.call(CORRECT, "run_source", place.scenario, place.replay),
    );
    const fork = firstDifference(this.playthrough.turn.steps ?? [], run.steps);
    this.view.show(run, fork, await wait(makeStepper(run, CORRECT, fork)));
    this.show("repaired", accountOfCorrectRun(run, place), [
      button(say("game.back-to-bug"), () => this.play(() => {})),
      this.nextLevelButton(),
    ]);
  }

  /**
   * @param {"playing" | "won" | "lost" | "repaired"} state
   * @param {(Node | string)[]} content It may have to scroll.
   * @param {Node[]} onward The ways on, which stay in sight.
   */
  show(state, content, onward = []) {
    const focused = document.activeElement;
    this.element.dataset.state = state;
    this.prompt.textContent = say(`game.${state}`, {
      number: this.playthrough.turns.length,
      time: this.playthrough.turn.time,
    });
    this.choices.replaceChildren(...content);
    this.choices.scrollTop = 0;
    this.onward.replaceChildren(...onward);
    for (const control of [this.undo, this.restart])
      control.setAttribute(
        "aria-disabled",
        String(this.playthrough.turns.length < 2),
      );
    this.hint.hidden = state !== "playing";
    if (!focused?.isConnected) this.prompt.focus({ preventScroll: true });
  }

  /** @returns {HTMLElement} */
  nextLevelButton() {
    const next = this.levels[this.levels.indexOf(this.level) + 1];
    return next
      ? button(
          say("game.next-level"),
          () => (location.hash = addressOfLevel(next)),
        )
      : element("p", {}, say("game.last-level"));
  }
}
