// A course system for tests: `scorm-again` checks each call, and the habits of real players are laid over it.

import { readFileSync } from "node:fs";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");

/** Runs in the host page. `record` is what the server holds, by SCORM name, and is all that outlasts a visit. */
function install(kind, record) {
  const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];
  const checker = new globalThis.Scorm12API({ logLevel: 5 });
  const now = { "cmi.core.lesson_mode": "normal", "cmi.core.credit": "credit", [STATUS]: "not attempted", ...record };
  const calls = [];
  const faults = [];
  const check = (call, ...given) => {
    calls.push(call);
    const answer = checker[call](...given);
    if (checker.LMSGetLastError() !== "0") faults.push(`${call}(${given}): ${checker.LMSGetLastError()}`);
    return answer;
  };
  const store = () => Object.assign(record, now);
  // What is written is kept even in a preview, so only the package can keep one from counting.
  const common = {
    LMSInitialize: (nothing) => check("LMSInitialize", nothing),
    LMSGetValue: (name) => (check("LMSGetValue", name), now[name] ?? ""),
    LMSSetValue(name, value) {
      const answer = check("LMSSetValue", name, value);
      if (answer === "true") now[name] = value;
      return answer;
    },
    LMSCommit: (nothing) => (store(), check("LMSCommit", nothing)),
    LMSFinish: (nothing) => (store(), check("LMSFinish", nothing)),
  };
  const habits = {
    // It gives a score back as a number, and has the last word on the status.
    moodle: {
      LMSGetValue(name) {
        const value = common.LMSGetValue(name);
        return name === SCORE && value !== "" ? Number(value) : value;
      },
      LMSFinish(nothing) {
        const passMark = now["cmi.student_data.mastery_score"];
        if (now[STATUS] === "not attempted") now[STATUS] = "completed";
        if (passMark && now[SCORE]) now[STATUS] = Number(now[SCORE]) >= Number(passMark) ? "passed" : "failed";
        return common.LMSFinish(nothing);
      },
    },
    // It gives no status, score or mode back, refuses nothing, and loses what is written as the page goes.
    openEdx: {
      LMSGetValue(name) {
        const value = common.LMSGetValue(name);
        return [STATUS, SCORE, "cmi.core.lesson_mode", "cmi.core.credit"].includes(name) ? "" : value;
      },
      LMSSetValue(name, value) {
        check("LMSSetValue", name, value);
        if (!globalThis.course.isClosing) record[name] = now[name] = value;
        return "true";
      },
    },
  };
  globalThis.API = { ...common, ...habits[kind] };
  globalThis.course = { record, calls, faults, isClosing: false };
}

/** The scripts that make a page such a system. `kind` is `moodle` or `openEdx`. */
export const courseSystem = (kind, record) => `<script>${RUN_TIME}</script><script>(${install})("${kind}", ${JSON.stringify(record)})</script>`;
