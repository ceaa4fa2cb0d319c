// The element's members and events, and the engine's functions.

import { awaitReply, element, expect, open, state, test } from "./kit.js";

/** Runs `script` with a new, ready element and the list of its events. */
async function withBoard(page, attributes, script) {
  await open(page);
  const made = await page.evaluateHandle(async (given) => {
    const board = document.createElement("dawsons-kayles");
    for (const [name, value] of Object.entries(given)) board.setAttribute(name, value);
    const events = [];
    for (const kind of ["move", "change", "end", "error"]) {
      document.addEventListener(`kayles-${kind}`, ({ detail }) => events.push({ kind, ...detail }));
    }
    document.body.prepend(board);
    await board.ready;
    return { board, events };
  }, attributes);
  return made.evaluate(script);
}

test("state is current as soon as play returns, and events follow in order", async ({ page }) => {
  const { during, events } = await withBoard(page, { board: "ring-4", seed: "s", pace: "instant" }, async ({ board, events }) => {
    board.play("2 – 1");
    const during = board.state;
    await new Promise((resolve) => board.addEventListener("kayles-end", resolve));
    return { during, events };
  });
  expect(during).toEqual({
    board: "ring-4", moves: ["1-2"], first: "you", opponent: "perfect", seed: "s",
    game: "dawsons-kayles", ending: "normal", current: "xxoo", turn: "computer", winner: null,
  });
  expect(events).toMatchObject([
    { kind: "move", move: "1-2", player: "you", state: during },
    { kind: "change", state: during },
    { kind: "move", move: "3-4", player: "computer" },
    { kind: "change" },
    { kind: "end", winner: "computer", state: { turn: null, winner: "computer" } },
  ]);
});

test("play throws, and changes nothing, when it may not be called", async ({ page }) => {
  const { thrown, moves } = await withBoard(page, {}, ({ board }) => {
    const attempt = (on, move) => {
      try {
        on.play(move);
      } catch (error) {
        return error instanceof Error && error.message;
      }
    };
    const early = document.createElement("dawsons-kayles");
    const thrown = [attempt(early, "1-2"), attempt(board, "1-3"), attempt(board, null), attempt(board, "1-2"), attempt(board, "5-6")];
    return { thrown, moves: board.state.moves };
  });
  expect(thrown.join("|")).toMatch(/not ready.*\|.*neighbours.*\|.*not a move.*\|\|.*computer’s turn/);
  expect(moves).toEqual(["1-2"]);
});

test("a listener may call undo()", async ({ page }) => {
  const { seen, moves } = await withBoard(page, { pace: "instant" }, async ({ board, events }) => {
    await new Promise((resolve) => {
      board.addEventListener("kayles-move", ({ detail }) => detail.player === "computer" && resolve(board.undo()));
      board.play("1-2");
    });
    return { seen: events.map(({ kind, state }) => `${kind} ${state.moves.length}`), moves: board.state.moves };
  });
  expect(seen).toEqual(["move 1", "change 1", "move 2", "change 2", "change 0"]);
  expect(moves).toEqual([]);
});

test("the first seven of state restore a game, together and more than once", async ({ page }) => {
  const { saved, restored, changes } = await withBoard(page, { board: "deal-30", opponent: "human" }, async ({ board, events }) => {
    const playOne = async () => board.play((await DawsonsKayles.analyze(board.state.current)).winningMoves[0]);
    await playOne();
    const saved = board.state;
    const restored = [];
    events.length = 0;
    for (let round = 0; round < 2; round++) {
      board.restart();
      for (const [name, value] of Object.entries(saved).slice(0, 7)) board.setAttribute(name, value);
      restored.push(board.state);
    }
    return { saved, restored, changes: events.map(({ kind }) => kind) };
  });
  expect(restored).toEqual([saved, saved]);
  expect(changes).toEqual(["change", "change", "change", "change"]);
});

test("other attributes keep the game, and the element writes none", async ({ page }) => {
  const result = await withBoard(page, { board: "ring-9", opponent: "human" }, ({ board, events }) => {
    board.play("1-2");
    board.setAttribute("theme", "sepia");
    board.setAttribute("board", "ring-9");
    return { moves: board.state.moves, names: board.getAttributeNames(), last: events.at(-1) };
  });
  expect(result).toEqual({
    moves: ["1-2"],
    names: ["board", "opponent", "theme"],
    last: { kind: "error", setting: "theme", message: expect.stringContaining("“sepia” is not one of") },
  });
});

test("each move that may be made is a button, and none on the computer's turn", async ({ page }) => {
  await open(page, "board=oxoooxo&pace=slow");
  const offered = () => page.locator("button[data-move]").evaluateAll((all) => all.map((one) => one.dataset.move));
  expect(await offered()).toEqual(["3-4", "4-5", "7-1"]);
  await element(page).evaluate((board) => board.shadowRoot.querySelector("[data-move='7-1']").click());
  expect(await offered()).toEqual([]);
  await awaitReply(page);
  expect((await state(page)).winner).toBe("computer");
});

test("the buttons are current inside a listener, and as soon as play returns", async ({ page }) => {
  const seen = await withBoard(page, { board: "row-199", opponent: "human" }, ({ board }) => {
    const counts = [];
    const count = () => counts.push(board.shadowRoot.querySelectorAll("[data-move]").length);
    board.addEventListener("kayles-move", count);
    board.play("1-2");
    count();
    board.shadowRoot.querySelector("[data-move]").click();
    return counts;
  });
  expect(seen).toEqual([196, 196, 194]);
});

test("the seven of state restore an opponent that was changed on screen", async ({ page }) => {
  const { saved, restored } = await withBoard(page, { opponent: "human", controls: "full" }, ({ board }) => {
    board.play("1-2");
    const saved = board.state;
    const menu = board.shadowRoot.querySelector("select");
    menu.value = "easy";
    menu.dispatchEvent(new Event("change"));
    if (board.state.opponent !== "easy") throw new Error("The menu did nothing.");
    for (const [name, value] of Object.entries(saved).slice(0, 7)) board.setAttribute(name, value);
    return { saved, restored: board.state };
  });
  expect(restored).toEqual(saved);
});

test("question is what is asked, and null in Play", async ({ page }) => {
  const seen = await withBoard(page, { lesson: "sums" }, ({ board }) => {
    const questions = [board.question];
    board.addEventListener("kayles-answer", ({ detail }) => questions.push(detail.question));
    board.shadowRoot.querySelector("[data-answer='N']").click();
    board.setAttribute("view", "play");
    return [...questions, board.question];
  });
  const asked = { kind: "outcome", board: "oooooxoooooox", current: "oooooxoooooox", game: "dawsons-kayles", ending: "normal", number: 1, outOf: 3 };
  expect(seen).toEqual([{ ...asked, verdict: null }, { ...asked, verdict: "right" }, null]);
});

test("analyze and grundy answer, and reject bad input with its cause", async ({ page }) => {
  await open(page);
  const call = (name, ...values) => page.evaluate(([fn, args]) => DawsonsKayles[fn](...args).catch((error) => error instanceof Error && error.message), [name, values]);
  expect(await call("analyze", "oxoxooo")).toEqual({
    outcome: "N", grundy: 2, ring: false, winningMoves: ["6-7"],
    rows: [{ start: 3, length: 1, grundy: 0 }, { start: 5, length: 4, grundy: 2 }],
  });
  expect(await call("analyze", 4)).toEqual({ outcome: "P", grundy: 0, ring: true, rows: [], winningMoves: [] });
  expect(await call("analyze", "deal-24", { seed: "class 7b" })).toEqual(await call("analyze", "oooooooooxoooooooooxoooo"));
  expect(await call("analyze", [6])).toEqual(await call("analyze", "row-6"));
  expect((await call("sequence", "0.137")).values).toHaveLength(1000);
  expect(await call("analyze", "ring-201")).toContain("2 to 200");
  expect(await call("analyze", "17", { game: "chess" })).toContain("“chess” is not one of");
  expect(await call("grundy", 0)).toBe(0);
  expect(await call("grundy", 86 + 34 * 2 ** 47)).toBe(9);
  for (const bad of [-1, 1.5, NaN, 2 ** 53, "6", null]) expect(await call("grundy", bad)).toContain("whole number");
});
