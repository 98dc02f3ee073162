// Starts the playground's page, and shows whatever the address names.

/** @param {Element} data */
function mountPlayground(data) {
  /** @type {{examples: Example[], levels: Level[]}} */
  const { examples, levels } = readData(data);
  const editor = new Editor(examples);
  const game = new Game(levels);
  const notice = element("p", { class: "notice", role: "alert" });
  const toEditor = element("a", {}, say("playground.editor"));
  const toGame = element("a", {}, say("game.title"));
  const tabs = element("nav", { class: "tabs" }, toEditor, toGame);
  data.after(tabs, notice, editor.element, game.element);
  toEditor.addEventListener("click", () => {
    toEditor.href = addressOf(editor.place);
  });

  const follow = () => {
    editor.close();
    game.close();
    const place = readAddress(location.hash);
    const level = levels.find(({ name }) => name === place?.level);
    const isKnown = place && (level || !place.level);
    notice.textContent = isKnown ? "" : say("playground.newer-address");
    editor.element.hidden = !isKnown || Boolean(level);
    game.element.hidden = !level;
    if (level) game.open(level);
    else if (isKnown) editor.open(place);
    toEditor.href = addressOf(editor.place);
    toGame.href = addressOf({ level: game.level.name });
    toEditor.setAttribute("aria-current", String(!editor.element.hidden));
    toGame.setAttribute("aria-current", String(!game.element.hidden));
  };
  addEventListener("popstate", () => {
    // The skip link and the search lead to anchors, which are not places.
    if (!/^#[^=]+$/.test(location.hash)) follow();
  });
  follow();
}

document.addEventListener("DOMContentLoaded", () => {
  const data = document.querySelector("script.playground-data");
  if (data) mountPlayground(data);
});
