// The page's carrier on a phone alone: it hands each request to the worker, in place of a host.
"use strict";

window.carrier = (() => {
  const { site, offline } = window;
  const address = new URL("./", location.href).href;
  const LAST = `${address}last`;
  const UPDATE_PAUSE = 600000;
  const limits = { reply: 15000, start: 90000 }; // in milliseconds
  const otherTabs = new BroadcastChannel(address);
  let page, worker, lock, switchOver;
  let playing = false;
  let lookedAt = 0;
  let lacking = ""; // what this browser cannot do, as a message's key

  async function start() {
    site.tell("site-starting");
    if (!(await offline.install())) lacking = "site-online-only";
    return startWorker();
  }

  // If it fails, the player is told, and taps stay kept for the next try.
  function startWorker() {
    site.tell("site-starting");
    worker?.terminate();
    worker = new Worker(`${site.app}/worker.mjs`, { type: "module" });
    worker.postMessage({ address, python: site.python, library: site.library, app: site.app });
    const fail = () => site.tell("site-failed");
    const timer = setTimeout(fail, limits.start);
    return new Promise((resolve) => {
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (!data.started) return fail();
        site.tell(data.lacking || lacking);
        resolve();
      };
    });
  }

  // Returns the worker's reply. If that is dead, it is started anew and there is none.
  async function ask(request, patience) {
    await site.started;
    let timer;
    const reply = await new Promise((resolve) => {
      timer = setTimeout(resolve, patience);
      worker.onerror = () => resolve();
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(request);
    });
    clearTimeout(timer);
    if (!reply) site.started = startWorker();
    return reply;
  }

  // The page sends one request at a time. A tap's id makes it harmless to ask twice.
  async function send(body, language) {
    const request = JSON.stringify({ ...body, lang: language || navigator.language });
    const reply = (await ask(request, limits.reply)) ?? (await ask(request, limits.start));
    if (!reply) return { status: 400, body: { error: site.say("page-failed") } };
    if (reply.stored) {
      otherTabs.postMessage("changed");
      site.persisting ??= navigator.storage?.persist?.().catch(() => {});
    }
    // A link stays in the address until it is taken in, so that a reload during the first download keeps it.
    if (body.fromLink) history.replaceState(history.state, "", address);
    return reply;
  }

  async function keepAwake() {
    if (playing && !document.hidden && !lock) {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
      const held = await lock;
      if (held) held.onrelease = () => (lock = null);
      else lock = null;
    } else if (!playing) (await lock)?.release();
  }

  function keepLast(screen) {
    try {
      localStorage.setItem(LAST, JSON.stringify({ version: site.version, screen: { ...screen, flash: "", download: null } }));
    } catch {
      // The next visit then waits for Python.
    }
  }

  function last() {
    try {
      const kept = JSON.parse(localStorage.getItem(LAST));
      return kept.version === site.version ? kept.screen : null;
    } catch {
      return null;
    }
  }

  async function shown(screen, idle) {
    playing = Boolean(screen.playing);
    keepAwake();
    keepLast(screen);
    if (switchOver && screen.between && idle && !screen.flash) switchOver();
    else if (!switchOver && !lacking && Date.now() - lookedAt > UPDATE_PAUSE) {
      lookedAt = Date.now();
      switchOver = await offline.fetchUpdate();
      if (switchOver) page.refresh();
    }
  }

  function openLink() {
    if (location.hash.length > 1) page.openLink(location.hash);
  }

  // Returns the screen to show until Python has started.
  function connect(hooks, language) {
    page = hooks;
    site.language = language;
    site.started = site.tooOld || !offline || !window.finger ? new Promise(() => {}) : start();
    otherTabs.onmessage = page.refresh;
    addEventListener("hashchange", openLink);
    document.documentElement.classList.toggle("in-safari", navigator.standalone === false);
    queueMicrotask(openLink);
    return location.hash ? null : last();
  }

  return { connect, send, shown, limits };
})();
