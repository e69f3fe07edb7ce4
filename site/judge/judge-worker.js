// The visitor's program runs here, in a Python of its own that can be ended at any moment.

import { HARNESS } from "../generated/harness.js";
import { MOST_OUTPUT } from "../generated/judge-page.js";
import { reasonFor } from "../shell/words.js";
import { loadPlainPython } from "../shell/worker-load.js";

/**
 * @typedef {{ending: string, output: string, errors: string, seconds: number}} Run
 * @typedef {{type: "loading", stage: string, fraction: number}
 *   | {type: "failed", reason: string}
 *   | {type: "ready"}
 *   | {type: "ran", run: Run}
 *   | {type: "died"}} Report
 */

// The imports are made now, so that the first case is not charged for them.
const DOOR = `
import fileinput, json, tempfile, traceback
lambda text: json.dumps(run_here(*json.loads(text), ${MOST_OUTPUT}))`;

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/** @param {RequestCache} cache */
export async function load(cache) {
  try {
    const pyodide = await loadPlainPython(cache, (stage, fraction) =>
      report({ type: "loading", stage, fraction }),
    );
    const globals = pyodide.toPy({ __name__: "harness" });
    const run = pyodide.runPython(HARNESS + DOOR, { globals, filename: "<harness>" });
    self.onmessage = ({ data }) => {
      try {
        report({ type: "ran", run: JSON.parse(run(JSON.stringify(data))) });
      } catch {
        report({ type: "died" });
      }
    };
    report({ type: "ready" });
  } catch (error) {
    report({ type: "failed", reason: reasonFor(error) });
  }
}
