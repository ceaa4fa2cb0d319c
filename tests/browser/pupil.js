// Answers whatever question is on screen, by mouse or by keyboard, in any language.

import { element, expect, gap, keyMove, tabTo } from "./kit.js";

export class Pupil {
  constructor(page, { keyboard = false } = {}) {
    Object.assign(this, { page, keyboard });
  }

  async press(locator) {
    if (!this.keyboard) return locator.first().click();
    await tabTo(this.page, locator.first());
    await this.page.keyboard.press("Enter");
  }

  async move(move) {
    if (!this.keyboard) return gap(this.page, move).click();
    await tabTo(this.page, this.page.locator("[data-move]"));
    await keyMove(this.page, move);
  }

  answer(value, scope = this.page) {
    return this.press(scope.locator(`[data-answer="${value}"]`));
  }

  next() {
    return this.press(this.page.locator("[data-next]"));
  }

  /** The question, the moves on offer, and the analysis of `picture` or else of the board now. */
  look(picture) {
    return element(this.page).evaluate(async (board, given) => {
      const { question } = board;
      const moves = [...board.shadowRoot.querySelectorAll("[data-move]")].map((one) => one.dataset.move);
      return { ...question, moves, ...(await DawsonsKayles.analyze(given ?? question.current, question)) };
    }, picture);
  }

  /** Solves the question. With `slips`, it first goes wrong where it can. Returns whether it did. */
  async solve(slips = false) {
    const heard = await element(this.page).evaluateHandle((board) => {
      const verdicts = [];
      board.addEventListener("kayles-answer", ({ detail }) => verdicts.push(detail.question.verdict));
      return verdicts;
    });
    const seen = await this.look();
    const solver = { tree: this.#labelTree, move: this.#playOn, win: this.#playOn }[seen.kind] ?? this.#choose;
    const slipped = await solver.call(this, slips, seen);
    await expect(this.page.locator(".feedback.right")).toBeVisible();
    expect(await heard.jsonValue()).toEqual(slipped ? ["wrong", "right"] : ["right"]);
    return slipped;
  }

  async #expectWorking() {
    await expect(this.page.locator(".feedback.wrong p > span").last()).toHaveText(/.{20}/);
  }

  async #choose(slips, { kind, outcome, grundy, moves }) {
    const right = String({ outcome, value: grundy, count: moves.length, side: outcome === "N" ? "first" : "second" }[kind]);
    if (slips) {
      await this.press(this.page.locator(`[data-answer]:not([data-answer="${right}"])`));
      await this.#expectWorking();
    }
    await this.answer(right);
    if (kind === "side") await this.#playOn(false);
    return slips;
  }

  async #playOn(slips) {
    const solved = this.page.locator(".feedback.right");
    const offered = this.page.locator(".middle .confirm");
    if (await offered.isVisible()) await this.press(offered);
    let slipped = false;
    for (;;) {
      await expect(solved.or(this.page.locator("[data-move]")).first()).toBeVisible();
      if (await solved.isVisible()) return slipped;
      const { moves, winningMoves } = await this.look();
      const losing = moves.find((move) => !winningMoves.includes(move));
      if (slips && !slipped && losing) {
        await this.move(losing);
        await this.#expectWorking();
        if (await offered.isVisible()) await this.press(offered);
        slipped = true;
      } else {
        await this.move(winningMoves.at(-1));
      }
    }
  }

  async #labelTree(slips) {
    const ready = this.page.locator("[data-board]:has([data-answer])").first();
    if (slips) {
      await this.answer("N", ready);
      await this.#expectWorking();
    }
    while (await ready.count()) {
      await this.answer((await this.look(await ready.getAttribute("data-board"))).outcome, ready);
      await expect(this.page.locator(".feedback.right")).toBeVisible();
    }
    return slips;
  }
}

export const LESSONS = ["rules", "small-rows", "p-and-n", "mirror", "sums", "mex", "nim-sum", "ring", "challenge", "misere"];
