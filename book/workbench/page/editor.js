// The box that an answer is typed in: CodeMirror, in the book's own colours.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/**
 * @typedef {object} Remark
 * @property {number} line
 * @property {"error" | "warning"} severity
 * @property {string} message
 */

// The classes are those that pandoc gives the book's listings.
const COLOURS = tagHighlighter([
  { tag: tags.keyword, class: "kw" },
  { tag: tags.typeName, class: "dt" },
  { tag: [tags.number, tags.bool, tags.null], class: "dv" },
  { tag: [tags.string, tags.character], class: "st" },
  { tag: tags.comment, class: "co" },
  { tag: tags.processingInstruction, class: "pp" },
]);

export class AnswerEditor {
  /**
   * @param {(text: string) => void} onEdit Hears of the reader's own edits.
   * @param {() => void} onCheck
   */
  constructor(onEdit, onCheck) {
    this.view = new EditorView();
    this.element = this.view.dom;
    this.always = [
      history(),
      keymap.of([
        { key: "Mod-Enter", run: () => (onCheck(), true) },
        // It is saved already, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": say("workbench.answer"),
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        const isRemote = transactions.some((each) =>
          each.annotation(Transaction.remote),
        );
        if (docChanged && !isRemote) onEdit(this.text);
      }),
    ];
  }

  /** @returns {string} */
  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Starts afresh, so that an undo cannot bring back another exercise's text.
   * @param {string} doc
   * @param {boolean} isC
   */
  open(doc, isC) {
    const forC = [
      cpp(),
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      lintGutter(),
      indentOnInput(),
      bracketMatching(),
    ];
    this.view.setState(
      EditorState.create({ doc, extensions: [this.always, isC ? forC : []] }),
    );
  }

  /** @param {string} text It has come from the store. */
  show(text) {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      annotations: Transaction.remote.of(true),
    });
    this.mark([]);
  }

  /** @param {Remark[]} remarks */
  mark(remarks) {
    const { doc } = this.view.state;
    const diagnostics = remarks.map(({ line, severity, message }) => {
      const { from, to, text } = doc.line(Math.min(line, doc.lines));
      return { from: from + text.search(/\S|$/), to, severity, message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }
}
