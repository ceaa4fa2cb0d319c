/** Each fact and sum that a page of site/ states, with what the engine says of it. It runs in the page. */
export async function factsIn(scope) {
  const { analyze } = DawsonsKayles;
  const valuesLeft = async (board) => {
    const places = board.split("-").slice(1).map((length) => "o".repeat(length)).join("x") + "x";
    const left = [...places.matchAll(/(?=oo)/g)].map(({ index }) => `${places.slice(0, index)}xx${places.slice(index + 2)}`);
    return [...new Set(await Promise.all(left.map(async (it) => (await analyze(it)).grundy)))].sort();
  };
  const truth = {
    outcome: async (board) => (await analyze(board)).outcome,
    value: async (board) => (await analyze(board)).grundy,
    wins: async (board) => (await analyze(board)).winningMoves,
    leaves: valuesLeft,
  };
  const facts = [...scope.querySelectorAll("[data-fact]")].map(async ({ dataset: { fact } }) => {
    const [kind, boards] = fact.split(" ");
    const found = await Promise.all(boards.split(",").map(async (board) => String(await truth[kind](board))));
    return { stated: fact, found: `${kind} ${boards} ${[...new Set(found)].join(" or ")}` };
  });
  const sums = [...scope.querySelectorAll(".sum")].map(({ textContent: stated }) => {
    const [terms] = stated.split(" = ");
    const total = terms.split(/ [⊕+] /).map(Number).reduce((sum, term) => (terms.includes("⊕") ? sum ^ term : sum + term));
    return { stated, found: terms === stated ? stated : `${terms} = ${total}` };
  });
  return [...(await Promise.all(facts)), ...sums];
}
