// Starts the playground's page, and shows whatever the address names.

/**
 * A file may be dropped anywhere on the page. Text is left to the editor.
 * @param {(file: File) => void} open
 */
function acceptDroppedFiles(open) {
  const onDrag = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) open(file);
  };
  document.addEventListener("dragover", onDrag);
  document.addEventListener("dragleave", onDrag);
  document.addEventListener("drop", onDrag);
}

/**
 * @param {Place | undefined} place
 * @param {Level | undefined} level
 * @returns {string | undefined} Nothing, if this book has no such place.
 */
function tabOf(place, level) {
  if (!place || place.level) return level && "game";
  if (place.tab === undefined) return "editor";
  return ["java", "recording"].includes(place.tab) ? place.tab : undefined;
}

/** @param {Element} data */
function mountPlayground(data) {
  /** @type {{examples: Example[], levels: Level[]}} */
  const { examples, levels } = readData(data);
  const editor = new Editor(examples);
  const java = new JavaView();
  const recording = new RecordingView();
  const game = new Game(levels);
  const tabs = [
    { name: "editor", view: editor, address: () => addressOf(editor.place) },
    {
      name: "java",
      view: java,
      address: () => addressOf({ ...editor.place, tab: "java" }),
    },
    {
      name: "recording",
      view: recording,
      address: () => addressOf({ tab: "recording" }),
    },
    { name: "game", view: game, address: () => addressOfLevel(game.level) },
  ].map((tab) => ({
    ...tab,
    link: element(
      "a",
      {},
      say(tab.name === "game" ? "game.title" : `playground.${tab.name}`),
    ),
  }));
  const notice = element("p", { class: "notice", role: "alert" });
  data.after(
    element("nav", { class: "tabs" }, ...tabs.map(({ link }) => link)),
    notice,
    ...tabs.map(({ view }) => view.element),
  );
  for (const { link, address } of tabs)
    link.addEventListener("click", () => {
      editor.finishTyping();
      link.href = address();
    });

  const follow = () => {
    for (const { view } of tabs) view.close();
    const place = readAddress(location.hash);
    const level = levels.find(({ name }) => name === place?.level);
    const levelLeft = game.element.hidden ? undefined : game.level;
    const shown = tabOf(place, level);
    notice.textContent = shown ? "" : say("playground.newer-address");
    for (const { name, view } of tabs) view.element.hidden = name !== shown;
    if (place && level) game.open(level, place);
    else if (place && shown === "editor") editor.open(place);
    else if (place && shown === "java") {
      const { scenario = examples[0].scenario, replay } = place;
      editor.place = { scenario, replay };
      java.open(scenario);
    }
    if (level && levelLeft && level !== levelLeft) game.revealGoal();
    for (const { name, link, address } of tabs) {
      link.href = address();
      link.setAttribute("aria-current", String(name === shown));
    }
  };
  addEventListener("popstate", follow);
  game.element.hidden = true;
  follow();
  acceptDroppedFiles((file) => {
    editor.finishTyping();
    if (recording.element.hidden)
      location.hash = addressOf({ tab: "recording" });
    recording.open(file);
  });
}

document.addEventListener("DOMContentLoaded", () => {
  const data = document.querySelector("script.playground-data");
  if (data) mountPlayground(data);
});
