// Starts the workbench's page, and opens whatever exercise the address names.
import { Checker } from "./checker.js";
import { ExerciseList } from "./exercise_list.js";
import { ExerciseView } from "./exercise_view.js";
import { Store } from "./store.js";
import { Import, exportWork } from "./transfer.js";

/** @import { Exercise } from "./checker.js" */

const SECONDS_FOR_A_RUN = 30;

class Workbench {
  /** @param {{exercises: Exercise[], chapters: Record<string, string>}} data */
  constructor({ exercises, chapters }) {
    this.exercises = exercises;
    this.pageTitle = document.title;
    this.checker = new Checker(SECONDS_FOR_A_RUN);
    this.store = new Store(() => this.refresh());
    this.list = new ExerciseList(exercises, chapters, this.store);
    this.view = new ExerciseView(this.checker, this.store, (passed) =>
      this.list.linkOnFrom(passed),
    );
    /** @type {Promise<void> | undefined} */
    this.preparing = undefined;

    this.lead = element("p", { class: "lead" }, say("workbench.lead"));
    this.unsaved = element("p", { class: "notice", role: "alert" });
    this.notice = element("p", { class: "notice", role: "alert" });
    this.news = element("p", { class: "news", "aria-live": "polite" });
    const picker = element("input", {
      type: "file",
      accept: ".zip,.c,.txt,.bak",
      multiple: "",
      hidden: "",
    });
    picker.addEventListener("change", async () => {
      await this.import([...(picker.files ?? [])]);
      picker.value = "";
    });
    const toolbar = element(
      "div",
      { class: "toolbar top" },
      this.list.all,
      button(say("workbench.export"), () => this.export()),
      button(say("workbench.import"), () => picker.click()),
      picker,
    );
    this.parts = [
      toolbar,
      this.unsaved,
      this.notice,
      this.news,
      this.lead,
      this.list.element,
      this.view.element,
    ];
  }

  refresh() {
    this.list.refresh();
    this.view.refresh();
    const warning = this.store.unsaved.size ? say("workbench.unsaved") : "";
    if (this.unsaved.textContent !== warning)
      this.unsaved.textContent = warning;
  }

  /** The compiler loads while the reader reads the statement. */
  async prepare() {
    const { loading } = this.view;
    const bar = element("progress", {
      value: "0",
      "aria-label": say("workbench.loading"),
    });
    loading.replaceChildren(say("workbench.loading"), bar);
    loading.hidden = false;
    try {
      // A bar with no value is animated. Where WebKit paints without a GPU,
      // that made the compiler take five times as long to start.
      await this.checker.prepare((share) => (bar.value = share));
    } catch {
      // A check tries again, and says what went wrong.
      this.preparing = undefined;
    }
    loading.hidden = true;
  }

  async follow() {
    const name = location.hash.slice(1);
    const exercise = this.exercises.find((each) => each.name === name);
    this.view.close();
    this.list.show(exercise);
    this.lead.hidden = Boolean(exercise);
    this.news.textContent = "";
    this.notice.textContent =
      name && !exercise ? say("workbench.no-such", { name }) : "";
    document.title = exercise
      ? `${exercise.title} · ${this.pageTitle}`
      : this.pageTitle;
    if (!exercise) return;
    try {
      await this.view.open(exercise);
    } catch (error) {
      this.notice.textContent = explainFailure(error);
      return;
    }
    if (exercise.kind !== "predict") this.preparing ??= this.prepare();
  }

  export() {
    const zip = exportWork(this.exercises, this.store);
    this.news.textContent = say(
      zip ? "workbench.exported" : "workbench.no-work",
    );
    if (!zip) return;
    const href = URL.createObjectURL(
      new Blob([zip], { type: "application/zip" }),
    );
    element("a", { href, download: "stpe-work.zip" }).click();
  }

  /** @param {File[]} files */
  async import(files) {
    const taken = new Import(this.exercises, this.store, this.checker);
    await taken.read(files);
    const { answers, backups } = taken.counts;
    this.notice.textContent = taken.refusals.join("\n");
    this.news.textContent =
      answers || backups || !taken.refusals.length
        ? say("workbench.imported", taken.counts)
        : "";
  }
}

document.addEventListener("DOMContentLoaded", async () => {
  const data = /** @type {Element} */ (
    document.querySelector("script.workbench-data")
  );
  const workbench = new Workbench(readData(data));
  data.after(...workbench.parts);
  await workbench.store.openMirror();
  addEventListener("hashchange", async () => {
    await workbench.follow();
    scrollTo(0, 0);
    workbench.view.title.focus({ preventScroll: true });
  });
  // A page that Back has brought out of the cache has heard nothing meanwhile.
  addEventListener("pageshow", () => workbench.refresh());
  addEventListener("beforeunload", (event) => {
    if (workbench.store.unsaved.size) event.preventDefault();
  });
  workbench.follow();
});
