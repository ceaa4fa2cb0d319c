// Answers whatever question is on screen, from what a pupil can see, by mouse or by keyboard.

import { button, expect, gap, keyMove, tabTo } from "./kit.js";

export class Pupil {
  constructor(page, { keyboard = false, rules = {} } = {}) {
    Object.assign(this, { page, keyboard, rules });
    this.feedback = page.locator(".feedback");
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

  look() {
    return this.page.locator(".board").evaluate(async (board, rules) => {
      const size = Number(board.querySelector(".unseen").textContent.match(/\d+/)[0]);
      const picture = Array.from({ length: size }, (_, index) => (board.querySelector(`.skittle[data-place="${index + 1}"]`) ? "o" : "x"));
      const moves = [...board.querySelectorAll("[data-move]")].map((one) => one.dataset.move);
      return { moves, ...(await DawsonsKayles.analyze(picture.join(""), rules)) };
    }, this.rules);
  }

  /** Solves the question. With `slips`, it first goes wrong where it can. Returns whether it did. */
  async solve(slips = false) {
    if (await this.page.locator(".tree").isVisible()) return this.#labelTree(slips);
    const answers = this.page.locator(".answers button");
    const texts = await answers.allTextContents();
    if (texts.length === 0) return this.#playOn(slips);
    const { outcome, grundy, moves } = await this.look();
    const counts = /How many/.test(await this.page.locator(".say").textContent());
    const right = texts[0] === "0" ? (counts ? moves.length : grundy) : texts.findIndex((text) => (outcome === "N") === /win|first/.test(text));
    if (slips) {
      await this.press(answers.nth(right === 0 ? 1 : 0));
      await expect(this.feedback).toContainText(/Not quite\. .{20}/);
    }
    await this.press(answers.nth(right));
    if (texts[0] === "I go first") await this.#playOn(false);
    await expect(this.feedback).toContainText("Yes.");
    return slips;
  }

  async #playOn(slips) {
    const solved = this.page.locator(".feedback.right");
    const begin = button(this.page, "Let the computer start");
    if (await begin.isVisible()) await this.press(begin);
    let slipped = false;
    for (;;) {
      await expect(solved.or(this.page.locator("[data-move]")).first()).toBeVisible();
      if (await solved.isVisible()) return slipped;
      const { moves, winningMoves } = await this.look();
      const losing = moves.find((move) => !winningMoves.includes(move));
      if (slips && !slipped && losing) {
        await this.move(losing);
        await expect(this.feedback).toContainText(/Not quite\. Taking .* leaves/);
        const takeBack = button(this.page, "Take back that move");
        if (await takeBack.isVisible()) await this.press(takeBack);
        slipped = true;
      } else {
        await this.move(winningMoves.at(-1));
      }
    }
  }

  async #labelTree(slips) {
    if (slips) {
      await this.press(button(this.page, "no move: N"));
      await expect(this.feedback).toContainText("Not quite. With no move left");
    }
    for (const open = this.page.locator(".node button"); await open.count(); ) {
      const [name] = (await open.first().getAttribute("aria-label")).split(":");
      const lengths = name.match(/\d+/g) ?? [1];
      const { outcome } = await this.page.evaluate((board) => DawsonsKayles.analyze(board), `rows-${lengths.join("-")}`);
      await this.press(button(this.page, `${name}: ${outcome}`));
      await expect(this.feedback).toContainText("Yes.");
    }
    return slips;
  }
}

export const LESSONS = ["rules", "small-rows", "p-and-n", "mirror", "sums", "mex", "nim-sum", "ring", "challenge", "misere"];
