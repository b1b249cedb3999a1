// Sends taps to the host and shows what it draws. No rule of the game is known here.
"use strict";

const link = document.body.dataset.link;
const $ = (id) => document.getElementById(id);
const HEARTBEAT_LIMIT = 12000;
const REQUEST_LIMIT = 8000;

// Both stores, because a scanner's built-in browser may forget either.
function recall(name) {
  try {
    const stored = localStorage.getItem(`${link}/${name}`);
    if (stored !== null) return stored;
  } catch {
    // Storage is switched off; the cookie remains.
  }
  const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`));
  return cookie ? decodeURIComponent(cookie.slice(name.length + 1)) : "";
}

function remember(name, value) {
  document.cookie = `${name}=${encodeURIComponent(value)}; path=${link}; max-age=2592000; samesite=strict`;
  try {
    localStorage.setItem(`${link}/${name}`, value);
  } catch {
    // As above.
  }
}

let secret = recall("secret");
let passed = JSON.parse(recall("passed") || '{"game": "", "keys": []}');
let shown = { html: "", draft: {}, base: {}, page: "", seated: false };
let earlier = []; // drafts, for the back button
let tap = null; // waits here until the host has answered it; its id makes a retry harmless
let stale = true;
let busy = false;
let pressedAt = 0;
let lastTap = { at: 0, x: 0, y: 0 };
let stream = null;
let newsTimer = 0;
let flashedAt = 0;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const headers = () => (secret ? { Authorization: `Bearer ${secret}` } : {});

async function post(route, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), REQUEST_LIMIT);
  try {
    const response = await fetch(link + route, {
      method: "POST",
      headers: { ...headers(), "Accept-Language": recall("lang") || navigator.languages.join(",") },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    return { status: response.status, body: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}

function announce(sentences) {
  if (!sentences.length) return;
  $("news").replaceChildren(
    ...sentences.slice(-3).map((text) => Object.assign(document.createElement("p"), { textContent: text })),
  );
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => $("news").replaceChildren(), 7000);
}

function draw(screen, tapped) {
  if (screen.html !== shown.html) {
    const focused = document.activeElement;
    const typed = tapped ? [] : [...document.querySelectorAll("#app input")];
    const hadFocus = $("app").contains(focused);
    $("app").innerHTML = screen.html;
    // The very same field is put back, so that what is being typed survives.
    for (const input of typed) document.querySelector(`#app input[name="${input.name}"]`)?.replaceWith(input);
    const twin = focused?.dataset?.key && document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
    const target = focused?.isConnected ? focused : twin && !twin.disabled ? twin : $("app").querySelector("h2, h1");
    if (hadFocus && target) {
      if (/^H\d$/.test(target.tagName)) target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }
    if (tapped && (screen.page !== shown.page || screen.base?.verb !== shown.base.verb)) scrollTo(0, 0);
  }
  // An answer stays until my next tap, until it is doubted, or until it is old and the table has moved on.
  const overtaken = (screen.entries !== shown.entries && Date.now() - flashedAt > 15000) || screen.doubts > shown.doubts;
  if (tapped || screen.flash || overtaken) {
    $("flash").innerHTML = screen.flash || "";
    flashedAt = Date.now();
  }
  if (tapped) $("news").replaceChildren();
  announce(screen.news || []);
  document.documentElement.lang = screen.lang;
  $("away").textContent = screen.away;
  $("cover").textContent = screen.hidden;
  shown = { draft: {}, base: {}, page: "", ...screen };
  if (!Object.keys(shown.draft).length) earlier = [];
  if (screen.seated && screen.game !== passed.game) {
    stale ||= passed.keys.length > 0;
    passed = { game: screen.game, keys: [] };
  }
}

async function exchange() {
  const sent = tap;
  stale = false;
  const asked = sent || { draft: shown.draft, page: shown.page };
  const { status, body } = await post("/screen", { ...asked, skipped: passed.keys });
  if (status === 429 || status === 404) throw new Error(body.error);
  if (tap === sent) tap = null;
  if (status !== 200) return announce([body.error]);
  // A button must not be replaced under a finger.
  while (!sent && Date.now() - pressedAt < 600) await pause(20);
  if (!sent && tap) return;
  draw(body, Boolean(sent));
  if (body.alone && !secret) claim("");
  else if (body.seated) listen();
}

async function sync() {
  if (busy) return;
  busy = true;
  document.body.setAttribute("aria-busy", "true");
  while (tap || stale) {
    try {
      await exchange();
      $("away").hidden = true;
    } catch {
      $("away").hidden = false;
      stale = true;
      await pause(700);
    }
  }
  document.body.removeAttribute("aria-busy");
  busy = false;
}

function refresh() {
  stale = true;
  sync();
}

async function listen() {
  if (stream) return;
  const abort = (stream = new AbortController());
  let watchdog = setTimeout(() => abort.abort(), HEARTBEAT_LIMIT);
  try {
    const response = await fetch(`${link}/events`, { headers: headers(), signal: abort.signal });
    const reader = response.body.getReader();
    while (response.ok) {
      const { done, value } = await reader.read();
      if (done) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(() => abort.abort(), HEARTBEAT_LIMIT);
      if (/data:|listening/.test(new TextDecoder().decode(value))) refresh();
    }
  } catch {
    // The next exchange tells whether the host is away, and listens again.
  }
  clearTimeout(watchdog);
  await pause(300);
  stream = null;
  refresh();
}

let claiming = false;
async function claim(name) {
  if (claiming) return;
  claiming = true;
  secret = recall("secret") || secret; // another tab may have a seat by now, and a browser holds one
  try {
    const { body } = await post("/seats", { name });
    if (body.ok) remember("secret", (secret = body.secret));
    else announce([body.error]);
  } catch {
    $("away").hidden = false;
  }
  claiming = false;
  refresh();
}

function send(draft, page) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
  tap = { draft, page, id };
  sync();
}

function choose(choices) {
  earlier.push(shown.draft);
  send({ ...shown.base, ...choices }, shown.page);
}

function hide(hidden) {
  $("page").hidden = hidden;
  $("cover").hidden = !hidden;
  remember("hidden", hidden ? "yes" : "");
  if (hidden) $("cover").focus();
}

document.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset;
  pressedAt = 0;
  if (!data) return;
  // The second half of a double tap would land on the next screen's button.
  const now = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const double = event.detail && now.at - lastTap.at < 300 && Math.hypot(now.x - lastTap.x, now.y - lastTap.y) < 16;
  if (double) return event.preventDefault();
  lastTap = now;
  if ("hide" in data) hide(!$("page").hidden);
  else if ("dismiss" in data) $("flash").replaceChildren();
  else if (tap) return;
  else if ("claim" in data) claim(data.claim);
  else if ("set" in data) choose(JSON.parse(data.set));
  else if ("start" in data) {
    earlier = [];
    send(JSON.parse(data.start), shown.page === "log" ? "log" : "");
  } else if ("back" in data) send(earlier.pop() || {}, shown.page);
  else if ("page" in data) send({}, data.page);
  else if ("lang" in data) {
    remember("lang", data.lang);
    send(shown.draft, shown.page);
  } else if ("skip" in data) {
    passed.keys = [...passed.keys, data.skip].slice(-60);
    remember("passed", JSON.stringify(passed));
    send({}, "");
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!tap) choose(Object.fromEntries(new FormData(event.target)));
});

document.addEventListener("pointerdown", () => (pressedAt = Date.now()));
document.addEventListener("pointercancel", () => (pressedAt = 0));

// A locked phone's stream dies without an error.
function wake() {
  if (document.hidden) return;
  stream?.abort();
  refresh();
}
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);
setInterval(() => {
  if (shown.seated) return;
  secret = recall("secret") || secret;
  refresh();
}, 2000);

hide(Boolean(recall("hidden")));
sync();
