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
  toGame.addEventListener("click", () => {
    toGame.href = addressOfLevel(game.level);
  });

  const follow = () => {
    editor.close();
    game.close();
    const place = readAddress(location.hash);
    const level = levels.find(({ name }) => name === place?.level);
    const levelLeft = game.element.hidden ? undefined : game.level;
    const isKnown = place && (level || !place.level);
    notice.textContent = isKnown ? "" : say("playground.newer-address");
    editor.element.hidden = !isKnown || Boolean(level);
    game.element.hidden = !level;
    if (isKnown && level) game.open(level, place);
    else if (isKnown) editor.open(place);
    if (level && levelLeft && level !== levelLeft) game.revealGoal();
    toEditor.href = addressOf(editor.place);
    toGame.href = addressOfLevel(game.level);
    toEditor.setAttribute("aria-current", String(!editor.element.hidden));
    toGame.setAttribute("aria-current", String(!game.element.hidden));
  };
  addEventListener("popstate", follow);
  game.element.hidden = true;
  follow();
}

document.addEventListener("DOMContentLoaded", () => {
  const data = document.querySelector("script.playground-data");
  if (data) mountPlayground(data);
});
