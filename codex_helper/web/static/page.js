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
let language = recall("lang");
let passed = JSON.parse(recall("passed") || '{"game": "", "keys": []}');
const BLANK = { draft: [], base: [], verb: "", page: "" }; // a draft is a list of picks
let shown = { ...BLANK, seated: false };
let earlier = []; // drafts, for the back button
let tap = null; // waits here until the host has answered it; its id makes a retry harmless
let stale = true;
let busy = false;
let claiming = false;
let pressed = null; // the button last tapped, which looks pressed until the host has answered
let pressedAt = 0;
let lastTap = { at: 0, x: 0, y: 0 };
let stream = null;
let newsTimer = 0;
let flashedAt = 0;

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Not fetch, whose streams cost a slow phone several milliseconds a tap.
function post(route, body) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", link + route);
    request.responseType = "json";
    request.timeout = REQUEST_LIMIT;
    if (secret) request.setRequestHeader("Authorization", `Bearer ${secret}`);
    if (language) request.setRequestHeader("Accept-Language", language);
    request.onloadend = () => (request.response ? resolve({ status: request.status, body: request.response }) : reject());
    request.send(JSON.stringify(body));
  });
}

function announce(sentences) {
  if (!sentences.length) return;
  $("news").replaceChildren(
    ...sentences.slice(-3).map((text) => Object.assign(document.createElement("p"), { textContent: text })),
  );
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => $("news").replaceChildren(), 7000);
}

const role = (node) => node.getAttribute("data-key") ?? node.getAttribute("class")?.split(" ", 1)[0];
const same = (one, other) => one.nodeName === other.nodeName && (!one.tagName || role(one) === role(other));

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// Changes only what differs: a slow phone has little to lay out, and the focus and half-typed text stay.
function patch(old, wanted) {
  let at = old.firstChild;
  for (let part = wanted.firstChild, next; part; part = next) {
    next = part.nextSibling;
    let twin = at;
    while (twin && !same(twin, part)) twin = twin.nextSibling;
    if (!twin) {
      old.insertBefore(part, at);
      continue;
    }
    while (at !== twin) at = dropped(at);
    at = twin.nextSibling;
    if (twin.isEqualNode(part) || twin.id) continue; // an element with an id holds a part of its own
    if (!part.tagName) {
      twin.data = part.data;
      continue;
    }
    for (const name of twin.getAttributeNames()) if (!part.hasAttribute(name)) twin.removeAttribute(name);
    for (const name of part.getAttributeNames()) {
      const value = part.getAttribute(name);
      if (value !== twin.getAttribute(name)) twin.setAttribute(name, value);
    }
    patch(twin, part);
  }
  while (at) at = dropped(at);
}

function fill(holder, html) {
  if (holder.holds === html) return;
  holder.holds = html;
  patch(holder, Object.assign(document.createElement("div"), { innerHTML: html }));
}

function draw(screen, tapped) {
  const focused = $("app").contains(document.activeElement) && document.activeElement;
  const elsewhere = screen.page !== shown.page || (screen.verb ?? "") !== shown.verb;
  const moved = ((tapped && elsewhere) || screen.seated !== shown.seated) && scrollY > 0;
  if (tapped && focused) focused.blur(); // removing it with the focus on would lay out a half-changed page
  for (const [id, html] of Object.entries(screen.parts)) fill($(id), html);
  // An answer stays until my next tap, until it is doubted, or until it is old and the table has moved on.
  const overtaken = (screen.entries !== shown.entries && Date.now() - flashedAt > 15000) || screen.doubts > shown.doubts;
  if (tapped || screen.flash || overtaken) {
    $("flash").innerHTML = screen.flash || "";
    flashedAt = Date.now();
  }
  if (tapped) {
    $("news").replaceChildren();
    for (const form of document.forms) form.reset();
  }
  announce(screen.news || []);
  if (screen.lang !== shown.lang) {
    document.documentElement.lang = screen.lang;
    $("away").textContent = screen.away;
    $("cover").textContent = screen.hidden;
  }
  // These make the browser lay out the page, so they come after all changes.
  // With large text a step stands far below the sheet; but an answer to tell comes first.
  if (moved) ((!screen.flash && $("app").querySelector(".step")) || $("page")).scrollIntoView();
  if (focused) (focused.isConnected && !focused.disabled ? focused : $("app").querySelector("h2, h1")).focus({ preventScroll: true });
  shown = { ...BLANK, ...screen };
  if (!shown.draft.length) earlier = [];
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
  if (!tap && !claiming) pressed?.removeAttribute("data-sent");
  if (status !== 200) return announce([body.error]);
  // A button must not be replaced under a finger.
  while (!sent && Date.now() - pressedAt < 600) await pause(20);
  if (!sent && tap) return;
  draw(body, Boolean(sent));
  if (sent) await painted(); // the host's echo of my entry must not hold up the frame that shows it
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
    const response = await fetch(`${link}/events`, { headers: { Authorization: `Bearer ${secret}` }, signal: abort.signal });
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

async function claim(name) {
  if (claiming) return;
  claiming = true;
  pressed?.setAttribute("data-sent", "");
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
  pressed?.setAttribute("data-sent", "");
  sync();
}

function choose(picks) {
  earlier.push(shown.draft);
  send([...shown.base, ...picks], shown.page);
}

function hide(hidden) {
  $("page").hidden = hidden;
  $("cover").hidden = !hidden;
  remember("hidden", hidden ? "yes" : "");
  if (hidden) $("cover").focus();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const data = button?.dataset;
  pressedAt = 0;
  if (!data) return;
  // The second half of a double tap would land on the next screen's button.
  const now = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const double = event.detail && now.at - lastTap.at < 300 && Math.hypot(now.x - lastTap.x, now.y - lastTap.y) < 16;
  if (double) return event.preventDefault();
  lastTap = now;
  if (!tap && !claiming && button !== pressed) {
    pressed?.removeAttribute("data-sent");
    pressed = button;
  }
  if ("hide" in data) hide(!$("page").hidden);
  else if ("dismiss" in data) $("flash").replaceChildren();
  else if (tap) return;
  else if ("claim" in data) claim(data.claim);
  else if ("set" in data) choose(JSON.parse(data.set));
  else if ("start" in data) {
    earlier = [];
    send(JSON.parse(data.start), shown.page === "log" ? "log" : "");
  } else if ("back" in data) send(earlier.pop() || [], shown.page);
  else if ("page" in data) send([], data.page);
  else if ("lang" in data) {
    remember("lang", (language = data.lang));
    send(shown.draft, shown.page);
  } else if ("skip" in data) {
    passed.keys = [...passed.keys, data.skip].slice(-60);
    remember("passed", JSON.stringify(passed));
    send([], "");
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!tap) choose([...new FormData(event.target)]);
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
