// Keeps the whole site in the browser's cache. The index.html that is kept there decides which version runs.
"use strict";

window.offline = (() => {
  const { site } = window;
  const scope = new URL("./", location.href).href;
  const opened = () => caches.open(`codex-helper ${scope}`);
  const TRIES = 3;
  const limits = { silence: 20000, pause: 2000 }; // in milliseconds
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // A download that stalls is given up, like one that fails.
  async function download(name, sha256, count) {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), limits.silence);
    let timer = watch();
    const response = await fetch(name, { cache: "no-store", signal: stalled.signal });
    if (!response.ok) throw new TypeError(name);
    const chunks = [];
    for (const reader = response.body.getReader(); ; ) {
      const { done, value } = await reader.read();
      clearTimeout(timer);
      if (done) break;
      timer = watch();
      chunks.push(value);
      count(value.length);
    }
    const data = await new Blob(chunks).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
    if (sha256 && Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) throw new TypeError(name);
    // Not every host knows these types, and a browser insists on them.
    const type = { mjs: "text/javascript", wasm: "application/wasm" }[name.split(".").pop()];
    return new Response(data, { headers: { "Content-Type": type ?? response.headers.get("Content-Type") } });
  }

  // Keeps all of the published version but its index, and returns what switches to it.
  async function fetchVersion(unless, progress) {
    const { version, files } = await (await download("files.json", null, () => {})).json();
    const cache = await opened();
    const ours = `${site.python} ${site.library} ${site.app} ${await keptIndex()}`; // another tab may have switched
    for (const { url } of await cache.keys()) {
      const name = url.slice(scope.length);
      if (!(name in files) && !ours.includes(name.split("/")[0])) await cache.delete(url);
    }
    if (version === unless) return null;
    const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
    let loaded = 0;
    const count = (bytes) => progress((loaded += bytes) / total);
    const others = Object.entries(files).filter(([name]) => name !== "index.html");
    const keep = async ([name, { sha256, size }]) =>
      name.includes("/") && (await cache.match(name)) ? count(size) : cache.put(name, await download(name, sha256, count));
    // All must have ended before a next try, which then fetches only what is missing.
    const failure = (await Promise.allSettled(others.map(keep))).find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
    // Some hosts add to a page, so it has no hash to match.
    const page = await download("index.html", null, count);
    const text = await page.clone().text();
    if (!text.includes(version) || !text.includes("</html>")) throw new TypeError("index.html");
    return async () => {
      const kept = await Promise.all(others.map(([name]) => cache.match(name)));
      if (!kept.every(Boolean)) return; // another tab has made room for a still newer one
      await cache.put("index.html", page);
      if (version !== site.version) location.reload();
    };
  }

  const keptIndex = async () => (await (await opened()).match("index.html"))?.text();
  const isKept = async () => (await keptIndex())?.includes(site.version);

  // Says whether the site now works without a network.
  async function install() {
    const bar = document.querySelector("progress");
    try {
      const controlled = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      if (navigator.serviceWorker.controller && (await isKept())) return true;
      await Promise.race([navigator.serviceWorker.register("sw.js"), pause(limits.silence)]);
      site.tell("site-loading");
      bar.hidden = false;
      for (let tries = 1; !(await isKept()); tries++) {
        try {
          const switchOver = await fetchVersion(null, (part) => (bar.value = part));
          await switchOver();
          break;
        } catch (error) {
          if (error.name === "QuotaExceededError" || tries === TRIES) throw error;
          site.tell("site-no-network");
          await pause(limits.pause);
        }
      }
      if (!navigator.serviceWorker.controller) await Promise.race([controlled, pause(2000)]);
      return true;
    } catch {
      return false; // plain HTTP, private browsing, no room, or a file that does not arrive as it was built
    } finally {
      bar.hidden = true;
    }
  }

  return { install, fetchUpdate: () => fetchVersion(site.version, () => {}).catch(() => null) };
})();
