// Runs the application in Pyodide, on a copy of what IndexedDB holds. A reply leaves only when its changes are stored.

const STORE = "shelf";
const REVISION = "revision"; // rises with each change, so that a tab knows when another has made one

let database, newCarrier, carrier, revision;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open(address) {
  const request = indexedDB.open(`codex-helper ${address}`, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  database = await result(request);
}

async function catchUp(address) {
  let store;
  try {
    store = database.transaction(STORE).objectStore(STORE);
  } catch {
    await open(address); // Safari closes it under a page that has been in the background
    store = database.transaction(STORE).objectStore(STORE);
  }
  const stored = (await result(store.get(REVISION))) ?? 0;
  if (carrier && stored === revision) return;
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  carrier = newCarrier(JSON.stringify(Object.fromEntries(keys.map((key, index) => [key, String(values[index])]))));
  revision = stored;
}

// False if another tab came between.
function store(changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const shelf = transaction.objectStore(STORE);
    const stored = shelf.get(REVISION);
    const isMine = () => (stored.result ?? 0) === revision;
    stored.onsuccess = () => {
      try {
        if (isMine()) for (const [key, text] of Object.entries({ ...changes, [REVISION]: revision + 1 })) shelf.put(text, key);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.oncomplete = () => resolve(isMine());
    transaction.onabort = () => reject(transaction.error);
  });
}

function forget() {
  carrier?.destroy();
  carrier = revision = null; // an empty stand-in must never pass for what is stored
}

async function answer(request, address, failure = "") {
  try {
    await catchUp(address);
  } catch {
    carrier ??= newCarrier("{}");
    failure = "off";
  }
  const { changes, ...reply } = JSON.parse(carrier.answer(request, failure));
  if (!Object.keys(changes).length) return reply;
  try {
    if (await store(changes)) {
      revision += 1;
      return { ...reply, stored: true };
    }
  } catch (error) {
    failure = error?.name === "QuotaExceededError" ? "full" : "off";
  }
  forget();
  return answer(request, address, failure);
}

// Pyodide only logs that its wasm failed, and then waits for ever. It also needs a type that not every host gives.
function wasmFailure() {
  const streaming = WebAssembly.instantiateStreaming;
  const instantiate = async (response, imports) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? streaming(response, imports)
      : WebAssembly.instantiate(await response.arrayBuffer(), imports);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        return await instantiate(await response, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function bytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`${response.status} for ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function loadPython(indexURL, stdLibURL) {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return Promise.race([wasmFailure(), loadPyodide({ indexURL, stdLibURL })]);
}

async function start({ address, python, library, app }) {
  const opening = open(address).then(() => "", () => "storage-off");
  const [pyodide, archive, solver] = await Promise.all([
    loadPython(`${address}${python}/`, `${address}${library}/stdlib.zip`),
    bytes(`${address}${app}/app.zip`),
    bytes(`${address}${python}/pysolvers.wasm`),
  ]);
  pyodide.FS.writeFile("/tmp/app.zip", archive);
  pyodide.FS.writeFile("/tmp/pysolvers.so", solver);
  const Carrier = pyodide.runPython(`
import os, sys, zipfile
with zipfile.ZipFile("/tmp/app.zip") as archive:
    archive.extractall("/tmp", [name for name in archive.namelist() if name.startswith("catalogues/")])
os.environ["CODEX_HELPER_CATALOGUES"] = "/tmp/catalogues"
sys.path[:0] = ["/tmp/app.zip", "/tmp"]
from codex_helper.site.carrier import Carrier
from codex_helper.web.page import use_compiled_templates
use_compiled_templates("/tmp/app.zip/templates")
Carrier
`);
  newCarrier = (texts) => {
    forget();
    return Carrier(texts, address);
  };
  return opening;
}

self.onmessage = async ({ data: site }) => {
  try {
    postMessage({ started: true, lacking: await start(site) });
  } catch (error) {
    console.error(error);
    return postMessage({ started: false });
  }
  self.onmessage = async ({ data: request }) => {
    try {
      postMessage(await answer(request, site.address));
    } catch (error) {
      console.error(error);
      postMessage(null); // Python may be dead, so the page starts a new worker
    }
  };
};
