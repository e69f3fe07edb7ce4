// Brings Python up inside the worker: downloads everything at once, starts Pyodide, and has
// micropip install the wheel.

import downloads from "../downloads.js";

/** @typedef {(stage: string, fraction: number) => void} OnStage The fraction is of the whole load. */

const STALL_MS = 30_000;
const DOWNLOAD_SHARE = 0.7;
const DOWNLOAD_STEPS = 20;
const CONNECTION = "Check your connection.";
const { folder, lockInfo, files } = downloads;

/** @param {string} path */
const addressOf = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Pyodide's loader only logs a failed download or a bad .wasm, and then waits for ever. So it is
 * handed downloads that are watched here, and any failure among them fails the whole load.
 * @param {RequestCache} cache
 * @param {OnStage} onStage
 */
export async function loadPython(cache, onStage) {
  const responses = new Map(
    Object.values(files).map(({ path }) => [addressOf(path), download(path, cache)]),
  );
  const arrived = watchDownloads(responses, onStage);
  const { fetch } = self;
  self.fetch = (request, options) =>
    responses.get(request instanceof Request ? request.url : String(request)) ??
    fetch(request, options);

  const [pyodide] = await Promise.all([
    Promise.race([startPyodide(), wasmFailure(arrived)]),
    arrived,
  ]);
  onStage("Installing the solvers", 0.9);
  // Each wheel holds a bundle and a .pth file, and Python reads such files only when told to.
  const site = pyodide.pyimport("site");
  const findInstalled = () => site.addsitedir(site.getsitepackages()[0]);
  await pyodide.loadPackage(addressOf(files.micropip.path), { messageCallback() {} });
  findInstalled();
  const { install } = pyodide.pyimport("micropip");
  await install.callKwargs(addressOf(files.parlour.path), { deps: false });
  findInstalled();
  // The build's shortcuts.py has held the collector off. What start-up made is here to stay.
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return pyodide;
}

/** @returns {Promise<import("pyodide").PyodideAPI>} */
async function startPyodide() {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) =>
      import(addressOf(folder + name)).catch(() => {
        throw new Error(`${name} could not be downloaded. ${CONNECTION}`);
      }),
    ),
  );
  return loadPyodide({
    createPyodideModule,
    indexURL: addressOf(folder),
    packageBaseUrl: addressOf(folder),
    stdLibURL: addressOf(files.stdlib.path),
    lockFileContents: { info: lockInfo, packages: {} },
  });
}

/**
 * Rejects if the .wasm cannot be run, unless a failed download is the better explanation.
 * @param {Promise<void>} arrived
 * @returns {Promise<never>}
 */
function wasmFailure(arrived) {
  return new Promise((_, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = instantiateStreaming(response, imports);
      instance.catch((error) => {
        const refused = new Error(`This browser could not run Python's code (${error.message}).`);
        arrived.then(() => reject(refused), reject);
      });
      return instance;
    };
  });
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function download(path, cache) {
  const response = await fetch(addressOf(path), { cache }).catch(() => {
    throw new Error(`${nameOf(path)} could not be downloaded. ${CONNECTION}`);
  });
  if (!response.ok) {
    const advice = response.status === 404 ? " If the site has been updated, reload the page." : "";
    throw new Error(`The site answered ${response.status} for ${nameOf(path)}.${advice}`);
  }
  // Browsers compile only what is labelled as WebAssembly. A response that already is so is left
  // alone, because compiled code is cached under its address, which a copy lacks.
  const type = "application/wasm";
  if (!path.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/**
 * Reports the progress, and settles when every file has arrived whole, or one cannot.
 * @param {Map<string, Promise<Response>>} responses
 * @param {OnStage} onStage
 * @returns {Promise<void>}
 */
function watchDownloads(responses, onStage) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let [received, reported, stall] = [0, 0, 0];
  return new Promise((resolve, reject) => {
    /** @param {number} bytes */
    function onBytes(bytes) {
      clearTimeout(stall);
      stall = setTimeout(reject, STALL_MS, new Error(`The download has stalled. ${CONNECTION}`));
      received += bytes;
      if (received - reported < total / DOWNLOAD_STEPS) return;
      reported = received;
      onStage("Downloading Python", DOWNLOAD_SHARE * Math.min(received / total, 1));
    }
    const whole = Object.values(files).map(async ({ path, size }) => {
      const response = await responses.get(addressOf(path));
      if ((await measure(response?.clone().body, onBytes)) !== size) {
        throw new Error(`The download of ${nameOf(path)} broke off or is damaged.`);
      }
    });
    onBytes(0);
    Promise.all(whole).then(() => {
      clearTimeout(stall);
      resolve(onStage("Starting Python", DOWNLOAD_SHARE));
    }, reject);
  });
}

/**
 * The length of a body, or of as much of it as arrives.
 * @param {ReadableStream<Uint8Array> | null | undefined} body
 * @param {(bytes: number) => void} onBytes
 */
async function measure(body, onBytes) {
  const reader = body?.getReader();
  let length = 0;
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk?.value) return length;
    length += chunk.value.length;
    onBytes(chunk.value.length);
  }
}

/** @param {string} path */
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
