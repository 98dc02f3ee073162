// An exercise's starter and solution, and how its file shows in the editor.
import { CHECKER } from "./checker.js";

/** @import { Checker, Exercise } from "./checker.js" */

const ANSWER_LINE = /^answer\b[: \t]*/m;

/**
 * @param {string} file
 * @returns {string} Without the opening comment, which holds the statement.
 */
function afterPreface(file) {
  return file.replace(/^(\/\/.*\n)+\n/, "");
}

export class Sheet {
  /**
   * @param {Checker} checker
   * @param {Exercise} exercise
   * @param {string} file Work on it. A prediction's names its question.
   * @returns {Promise<Sheet>}
   */
  static async of(checker, exercise, file) {
    const cut = await checker.ask("cut_exercise", exercise, file);
    const quiz =
      exercise.kind === "predict"
        ? await checker.source.call(
            CHECKER,
            "ask_quiz",
            exercise.subject,
            cut.seed,
          )
        : undefined;
    return new Sheet(exercise, cut, quiz);
  }

  /**
   * @param {Exercise} exercise
   * @param {{starter: string, solution: string, seed: string}} cut
   * @param {{scenario: string, question: string, form: string}} [quiz]
   */
  constructor(exercise, { starter, solution, seed }, quiz) {
    this.exercise = exercise;
    this.quiz = quiz;
    this.seed = seed;
    this.starter = afterPreface(starter);
    this.solution = this.shown(solution);
  }

  /**
   * @param {string} file
   * @returns {string} What the editor holds: of a prediction, only the answer.
   */
  shown(file) {
    if (!this.quiz) return file;
    const [, ...answer] = file.split(ANSWER_LINE);
    return answer.length ? answer.join("").trim() : file;
  }

  /**
   * @param {string} typed
   * @returns {string} The file. A whole one may have been pasted in.
   */
  fileOf(typed) {
    if (!this.quiz || ANSWER_LINE.test(typed)) return typed;
    return `${this.starter.trimEnd()} ${typed}\n`;
  }

  /**
   * @param {string} file
   * @returns {boolean}
   */
  isStarter(file) {
    return this.quiz
      ? this.shown(file) === ""
      : [file, afterPreface(file)].includes(this.starter) &&
          !this.hasOwnPreface(file);
  }

  /**
   * @param {string} file
   * @returns {boolean} Whether its opening comment is not that of `make exercise`.
   */
  hasOwnPreface(file) {
    return (
      file !== afterPreface(file) && !file.includes(`EX=${this.exercise.name}`)
    );
  }
}
