// Comments on each move, using the element's events and the engine.

const board = document.querySelector("dawsons-kayles");

/** @param {string} words */
function say(words) {
  const line = document.createElement("li");
  line.textContent = words;
  document.querySelector("ol")?.append(line);
}

board?.addEventListener("kayles-move", async ({ detail: { move, player, state } }) => {
  const { outcome } = await DawsonsKayles.analyze(state.current);
  const verdict = outcome === "P" ? "a winning move" : "the other side can now win";
  say(`${player === "you" ? "You" : "The computer"} played ${move}: ${verdict}.`);
});

board?.addEventListener("kayles-end", ({ detail }) => {
  document.title = detail.winner === "you" ? "You won!" : "The computer won";
});
