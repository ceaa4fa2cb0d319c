// What a link, a stored item and the element showed in a release. The recordings beside this file were
// made by these functions, so the same functions must see the same in every later build.

/** The state that the page has restored, and how it looks. */
export const observePage = (page) =>
  page.locator("dawsons-kayles").evaluate(async (board) => {
    await board.ready;
    const { theme, pace, controls } = board.shadowRoot.querySelector(".app").dataset;
    const moves = (selector) => [...board.shadowRoot.querySelectorAll(selector)].map((one) => one.dataset.move).join();
    const isStraight = Boolean(board.shadowRoot.querySelector(".board.line"));
    return { state: board.state, theme, pace, controls, isStraight, offered: moves("[data-move]"), winning: moves("[data-winning]") };
  });

/** Every member and event of the element, and every function of the engine. */
export const observeElement = (page) =>
  page.evaluate(async () => {
    const seen = [];
    const board = document.createElement("dawsons-kayles");
    const set = (attributes) => Object.entries(attributes).forEach(([name, value]) => board.setAttribute(name, value));
    const heard = (kind) => new Promise((resolve) => board.addEventListener(kind, resolve, { once: true }));
    const attempt = (move) => {
      try {
        board.play(move);
      } catch (error) {
        seen.push({ refused: move, isError: error instanceof Error });
      }
    };
    for (const kind of ["move", "change", "end", "error"]) {
      board.addEventListener(`kayles-${kind}`, ({ type, bubbles, composed, detail }) => seen.push({ type, bubbles, composed, detail }));
    }
    set({ board: "row-4", seed: "s", pace: "instant" });
    seen.push({ state: board.state });
    attempt("1-2");
    document.body.prepend(board);
    await board.ready;
    seen.push({ state: board.state, isOpen: board.shadowRoot.mode });
    ["1-3", "1-2", "3-4"].forEach(attempt);
    await heard("kayles-end");
    board.undo();
    ["2-3", "1-2"].forEach(attempt);
    board.restart();
    set({ board: "ring-5", moves: "1", opponent: "human", game: "kayles", ending: "misere", theme: "sepia" });
    seen.push({ state: board.state });
    ["2-3", "4-5"].forEach(attempt);
    seen.push({ attributes: board.getAttributeNames() });
    const { analyze, grundy, sequence } = DawsonsKayles;
    const calls = [
      analyze("oxoxooo"), analyze(7), analyze("deal-12", { seed: "s", game: "kayles" }), analyze("6+4", { ending: "misere" }), analyze([6, 4]),
      grundy(86), grundy(27, { game: "kayles" }), sequence("{1,3,4}", 30), sequence(".6", 8),
    ];
    return [...seen, ...(await Promise.all(calls))];
  });
