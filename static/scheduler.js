// All long work on a page shares one budget, a turn at a time. Workers would not load from `file://`
// or another origin.

/**
 * @typedef {object} Task
 * @property {() => boolean} step Does a few milliseconds of work, and says whether that was the last.
 * @property {() => boolean} isUrgent Someone is looking at it, or waiting for it.
 */

/** Short enough that a click is answered promptly, and long enough to dwarf the timer's delay. */
const TURN_MS = 20;
/** For pages that stop the clock. */
const MOST_STEPS = 20;

/** @type {Set<Task>} */
const tasks = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Task} task */
export function schedule(task) {
  tasks.add(task);
  timer ??= setTimeout(takeTurn);
}

function takeTurn() {
  timer = undefined;
  const deadline = performance.now() + TURN_MS;
  const urgent = [...tasks].filter((task) => task.isUrgent());
  const queue = urgent.length > 0 ? urgent : [...tasks];
  try {
    for (let steps = 0; steps < MOST_STEPS && (steps === 0 || performance.now() < deadline); steps++) {
      const task = queue.shift();
      if (!task) break;
      // Out of the set while it runs, so that one which throws is not run again.
      tasks.delete(task);
      if (task.step()) continue;
      tasks.add(task);
      queue.push(task);
    }
  } finally {
    if (tasks.size > 0) timer ??= setTimeout(takeTurn);
  }
}
