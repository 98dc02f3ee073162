// Asks for the reader's src.zip, and lets them replace it or have it forgotten.
/* exported srcZipButton */

const SRC_ZIP_PLACES = {
  windows: String.raw`C:\Program Files\Java\jdk-17\lib\src.zip`,
  mac: "/Library/Java/JavaVirtualMachines/…/Contents/Home/lib/src.zip",
  linux: "/usr/lib/jvm/…/lib/src.zip",
};

/** @returns {HTMLElement} */
function whereSrcZipIs() {
  const list = element(
    "dl",
    {},
    element("dt", {}, "IntelliJ IDEA"),
    element("dd", {}, say("source.in-intellij")),
  );
  for (const [system, path] of Object.entries(SRC_ZIP_PLACES))
    list.append(
      element("dt", {}, say(`source.${system}`)),
      element("dd", {}, element("code", {}, path), say(`source.on-${system}`)),
    );
  list.append(
    element("dt", {}, "JDK 8"),
    element("dd", {}, say("source.in-8")),
    element("dt", {}, say("source.phone")),
    element("dd", {}, say("source.on-phone")),
  );
  return list;
}

class SrcZipDialog {
  constructor() {
    this.input = element("input", { type: "file", hidden: "" });
    this.choose = textButton("", () => this.input.click());
    this.choose.autofocus = true;
    this.forget = textButton(say("source.forget"), () => {
      readersJdk.keep();
      this.tell(say("source.forgotten"));
      this.choose.focus();
    });
    this.status = element("p", { role: "status" });
    this.element = element(
      "dialog",
      { class: "src-zip", "aria-label": say("source.title") },
      element("h2", {}, say("source.title")),
      iconButton("close", say("picture.close"), () => this.element.close()),
      element("p", {}, say("source.why")),
      element("p", { class: "actions" }, this.choose, this.forget, this.input),
      this.status,
      whereSrcZipIs(),
    );
    const { source, version } = readersJdk;
    this.tell(source ? say("source.in-use", { version }) : "");
    this.listen();
  }

  listen() {
    this.input.addEventListener("change", () => {
      this.read(this.input.files?.[0]);
      this.input.value = "";
    });
    // The playground would take a dropped file for a scenario.
    for (const type of /** @type {const} */ (["dragover", "drop"]))
      this.element.addEventListener(type, (event) => {
        event.preventDefault();
        event.stopPropagation();
        if (type === "drop") this.read(event.dataTransfer?.files[0]);
      });
    this.element.addEventListener("close", () => this.element.remove());
  }

  /**
   * @param {string} words
   * @param {boolean} [isFailure]
   */
  tell(words, isFailure = false) {
    const hasOne = Boolean(readersJdk.source);
    this.status.textContent = words;
    this.status.classList.toggle("failure", isFailure);
    this.choose.textContent = say(hasOne ? "source.replace" : "source.choose");
    this.forget.hidden = !hasOne;
  }

  /** @param {File} [file] If it is of no use, the one before it stays. */
  async read(file) {
    if (!file) return;
    const { name } = file;
    this.tell(say("source.reading", { name }));
    try {
      const source = await readSrcZip(file, [...PUBLISHED.keys()]);
      if (readersJdk.keep(source)) this.element.close();
      else this.tell(say("source.not-kept"), true);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      this.tell(say(error.message, { name, ...error.blanks }), true);
    }
  }
}

/**
 * @param {string} label
 * @param {() => void} [afterwards] Once the dialog has closed.
 * @returns {HTMLButtonElement}
 */
function srcZipButton(label, afterwards = () => {}) {
  return textButton(label, () => {
    const dialog = new SrcZipDialog().element;
    dialog.addEventListener("close", afterwards);
    document.body.append(dialog);
    dialog.showModal();
  });
}
