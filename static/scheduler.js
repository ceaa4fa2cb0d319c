// All long work on a page shares one budget, a turn at a time. Workers would not load from `file://`
// or another origin.

/**
 * @typedef {object} Chore
 * @property {() => boolean} step Does a few milliseconds of work, and says whether that was the last.
 * @property {() => boolean} isUrgent Someone is looking at it, or waiting for it.
 */

/** Short enough that a click is answered promptly. */
const TURN_MS = 20;
/** For pages that stop the clock. */
const MOST_STEPS = 2000;

/** @type {Set<Chore>} */
const chores = new Set();
/**
 * What is left of this turn. It ends once the browser has had a turn of its own.
 * @type {{ deadline: number, steps: number } | undefined}
 */
let turn;

// A timer would wait 4 ms each time, and a second or more in a hidden tab.
const { port1: start, port2: next } = new MessageChannel();
start.onmessage = () => {
  turn = undefined;
  const urgent = [...chores].filter((chore) => chore.isUrgent());
  const queue = urgent.length > 0 ? urgent : [...chores];
  for (let chore; (chore = queue.shift()) && takeTime(); ) {
    if (!step(chore)) queue.push(chore);
  }
};

function beginTurn() {
  if (!turn) next.postMessage(null);
  return (turn ??= { deadline: performance.now() + TURN_MS, steps: MOST_STEPS });
}

/** Whether there is time for one more step. A new turn always has it. */
function takeTime() {
  const isNew = !turn;
  const left = beginTurn();
  return isNew || (left.steps-- > 0 && performance.now() < left.deadline);
}

/** @param {Chore} chore */
function step(chore) {
  // Out of the set while it runs, so that one which throws is not run again.
  chores.delete(chore);
  const isDone = chore.step();
  if (!isDone) chores.add(chore);
  return isDone;
}

/** @param {Chore} chore */
export function schedule(chore) {
  chores.add(chore);
  beginTurn();
}

/**
 * Takes the first step at once if the turn has time for it, so that a short call does not wait.
 * @param {Chore} chore
 */
export function hurry(chore) {
  if (takeTime()) step(chore);
  else chores.add(chore);
}
