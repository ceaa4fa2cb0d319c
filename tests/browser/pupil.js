// Answers whatever question is on screen, by mouse, finger or keyboard, in any language.

import { centre, element, expect, finger, gap, keyMove, tabTo } from "./kit.js";

export class Pupil {
  constructor(page, { keyboard = false, touch = false } = {}) {
    Object.assign(this, { page, keyboard, touch });
  }

  async press(locator) {
    if (this.keyboard) {
      await tabTo(this.page, locator.first());
      return this.page.keyboard.press("Enter");
    }
    if (!this.touch) return locator.first().click();
    return this.#tap(locator.first());
  }

  /** By the finger's own clock, each tap comes too late to be half of a double tap. */
  async #tap(locator) {
    this.finger ??= await finger(this.page);
    await locator.tap({ trial: true });
    this.finger.rest();
    this.finger.rest();
    await this.finger.tap(await centre(locator));
  }

  async move(move) {
    if (this.keyboard) {
      await tabTo(this.page, this.page.locator("[data-move]"));
      return keyMove(this.page, move);
    }
    if (!this.touch) return gap(this.page, move).click();
    await this.#tap(gap(this.page, move));
    const confirm = this.page.locator(".stepper .confirm");
    if (!(await confirm.isVisible())) return undefined;
    return this.press(confirm);
  }

  answer(value, scope = this.page) {
    return this.press(scope.locator(`[data-answer="${value}"]`));
  }

  next() {
    return this.press(this.page.locator("[data-next]"));
  }

  /** The question, the moves on offer, and the analysis of the board now. */
  look() {
    return element(this.page).evaluate(async (board) => {
      const { question } = board;
      const moves = [...board.shadowRoot.querySelectorAll("[data-move]")].map((one) => one.dataset.move);
      return { ...question, moves, ...(await DawsonsKayles.analyze(question.current, question)) };
    });
  }

  /** Solves the question. With `slips`, it first goes wrong where it can. Returns whether it did. */
  async solve(slips = false) {
    const heard = await element(this.page).evaluateHandle((board) => {
      const verdicts = [];
      board.addEventListener("kayles-answer", ({ detail }) => verdicts.push(detail.question.verdict));
      return verdicts;
    });
    const { kind } = await this.look();
    const slipped = await (kind === "move" || kind === "win" ? this.#playOn(slips) : this.#choose(slips));
    await expect(this.page.locator(".feedback.right")).toBeVisible();
    expect(await heard.jsonValue()).toEqual(slipped ? ["wrong", "right"] : ["right"]);
    return slipped;
  }

  /** Answers the next few questions, going wrong at first in those whose numbers are in `wrong`. */
  async work(count, wrong = []) {
    for (let done = 0; done < count; done++) {
      await this.solve(wrong.includes((await this.look()).number));
      await this.next();
    }
  }

  async handIn(name) {
    await this.page.getByLabel("Your name").fill(name);
    return this.page.getByRole("textbox", { name: "Your code" }).inputValue();
  }

  /** A test may look at the screen here. */
  async afterSlip() {
    await expect(this.page.locator(".feedback.wrong > span").last()).toHaveText(/.{20}/);
  }

  async #rightAnswer() {
    const { kind, outcome, grundy, moves, rows, winningMoves } = await this.look();
    const row = rows.findIndex((one) => (one.grundy ^ grundy) < one.grundy);
    if (kind === "split") {
      const offered = await this.page.locator("[data-answer]").evaluateAll((all) => all.map((one) => one.dataset.answer));
      return offered.find((move) => winningMoves.includes(move));
    }
    const side = outcome === "N" ? "first" : "second";
    return String({ outcome, label: outcome, side, count: moves.length, row, target: rows[row]?.grundy ^ grundy }[kind] ?? grundy);
  }

  async #choose(slips) {
    const { kind, moves } = await this.look();
    const answers = this.page.locator("[data-answer]");
    for (const move of kind === "boxes" ? moves : []) if ((await answers.count()) === 0) await this.move(move);
    if (kind === "pieces" || kind === "target") await this.#crossOut();
    if (slips) {
      const right = [await this.#rightAnswer(), ...(await this.look()).winningMoves].map((answer) => `[data-answer="${answer}"]`);
      await this.press(this.page.locator(`[data-answer]:not(${right})`));
      await this.afterSlip();
      // Where only one answer was left, a fresh question follows.
      if ((await answers.count()) === 0) await this.next();
    }
    await this.answer(await this.#rightAnswer());
    if (kind === "side") await this.#playOn(false);
    return slips;
  }

  async #crossOut() {
    for (const size of ["4", "2", "1"]) {
      const whole = this.page.locator("button.piece:not(.crossed, [aria-pressed=true])", { hasText: size });
      while ((await whole.count()) > 1) for (let twins = 0; twins < 2; twins++) await this.press(whole);
    }
  }

  async #playOn(slips) {
    const solved = this.page.locator(".feedback.right");
    const offered = this.page.locator(".middle > .confirm");
    if (await offered.isVisible()) await this.press(offered);
    let slipped = false;
    for (;;) {
      await expect(solved.or(this.page.locator("[data-move]")).first()).toBeVisible();
      if (await solved.isVisible()) return slipped;
      const { kind, moves, winningMoves } = await this.look();
      const losing = moves.find((move) => !winningMoves.includes(move));
      if (slips && !slipped && losing) {
        await this.move(losing);
        await this.afterSlip();
        if (await offered.isVisible()) await this.press(offered);
        else if (kind === "win") await this.next();
        slipped = true;
      } else {
        await this.move(winningMoves.at(-1));
      }
    }
  }
}

export const LESSONS = ["rules", "small-rows", "p-and-n", "mirror", "sums", "mex", "nim-sum", "find-the-move", "ring", "challenge", "misere"];
