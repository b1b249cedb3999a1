// Sends taps to the host, or to the site's carrier, and shows what that draws. No rule of the game is known here.
"use strict";

const { carrier, finger } = window;
const link = document.body.dataset.link ?? new URL(".", location.href).pathname;
const $ = (id) => document.getElementById(id);
const HEARTBEAT_LIMIT = 12000;
const REQUEST_LIMIT = 8000;
const TITLE = document.title;
const RETRY_LIMIT = 300000; // a tap that a reload cut off is sent again, unless it is older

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
  if (!carrier) document.cookie = `${name}=${encodeURIComponent(value)}; path=${link}; max-age=2592000; samesite=strict`;
  try {
    localStorage.setItem(`${link}/${name}`, value);
  } catch {
    // As above.
  }
}

// Too much for a cookie. A tab that is reloaded goes on with its own, and a new one with that of the last.
function recallWork() {
  try {
    return JSON.parse(sessionStorage.getItem(`${link}/work`) ?? localStorage.getItem(`${link}/work`)) || {};
  } catch {
    return {};
  }
}

function rememberWork() {
  const { draft, kept, page, game, handiwork } = shown;
  const work = JSON.stringify({ shown: { draft, kept, page, game, handiwork }, earlier, typed, tap: tap?.file ? null : tap });
  try {
    for (const store of [sessionStorage, localStorage]) store.setItem(`${link}/work`, work);
  } catch {
    // It then lasts as long as the page.
  }
}

let secret = recall("secret");
let language = recall("lang");
let simple = Boolean(recall("simple"));
let passed = JSON.parse(recall("passed") || '{"game": "", "keys": []}');
const BLANK = { draft: [], base: [], kept: [], verb: "", step: "", page: "", back: "" }; // a draft is a list of picks
const work = recallWork();
let shown = { ...BLANK, ...work.shown, seated: false };
let earlier = work.earlier || []; // drafts, for going back
let typed = work.typed || {}; // what is in a step's form, until it is sent
const queue = []; // taps, in order. Each says what to ask for once its turn has come
let tap = Date.now() - work.tap?.at < RETRY_LIMIT ? work.tap : null; // under way; its id makes a retry harmless
let stale = true;
let busy = false;
let claiming = false;
const marked = []; // the buttons that look pressed until the host has answered
let touch = null; // the last that counted
let stream = null;
let newsTimer = 0;
let download = null; // the last file that was asked for
let flashedIn = ""; // the game and the moment in it

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Not fetch, whose streams cost a slow phone several milliseconds a tap.
function send(route, body) {
  if (carrier) return carrier.send(body, language);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", link + route);
    request.responseType = "json";
    request.timeout = REQUEST_LIMIT;
    if (secret) request.setRequestHeader("Authorization", `Bearer ${secret}`);
    if (language) request.setRequestHeader("Accept-Language", language);
    request.onloadend = () => {
      if (request.response) resolve({ status: request.status, body: request.response });
      else if (request.status === 500) resolve({ status: 400, body: { error: shown.failed } }); // a retry would fail too
      else reject();
    };
    request.send(body && JSON.stringify(body));
  });
}

function announce(sentences) {
  if (!sentences.length) return;
  const standing = [...$("news").children].map((line) => line.textContent).filter((text) => !sentences.includes(text));
  const lines = [...standing, ...sentences].slice(-5);
  $("news").replaceChildren(...lines.map((text) => Object.assign(document.createElement("p"), { textContent: text })));
  letNewsFade();
}

// Only while someone can read it.
function letNewsFade() {
  clearTimeout(newsTimer);
  if (!$("page").hidden && !document.hidden) newsTimer = setTimeout(() => $("news").replaceChildren(), 7000);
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
    for (const name of twin.getAttributeNames()) if (!part.hasAttribute(name) && name !== "open") twin.removeAttribute(name);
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

const inputs = () => [...$("app").querySelectorAll("input[name]")];
const isAway = () => Boolean(shown.draft.length || (shown.page && shown.page !== "home")); // from the sheet

function unmarkTaps() {
  for (const { button, className } of marked.splice(0).reverse()) {
    button.removeAttribute("data-sent");
    if (button.className !== className) button.className = className;
  }
}

// A tap shows at once, also while earlier ones are under way.
function markTaps() {
  unmarkTaps();
  const found = ({ button, key }) => (key ? $("app").querySelector(`[data-key="${CSS.escape(key)}"]`) : button);
  let brush = $("app").querySelector('.palette [aria-pressed="true"]');
  for (const button of queue.map(found).filter(Boolean)) {
    marked.push({ button, className: button.className });
    button.setAttribute("data-sent", "");
    if (button.closest(".wants-paint .palette")) brush = button;
    else if (brush && button.closest(".tokens")) button.className = brush.className;
  }
}

// My turn, or a question for me.
function call(text, tapped) {
  const title = text ? `● ${text}` : TITLE;
  if (title === document.title) return;
  document.title = title;
  if (text && !tapped && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(200);
}

function forgetSeat() {
  remember("secret", (secret = ""));
  stream?.abort(); // it would go on telling of that seat, and keep the next one's from opening
}

function save({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Straight from a tap, since a browser opens its share sheet for nothing else.
function shareFile({ name, text }) {
  const file = new File([text], name, { type: name.endsWith(".json") ? "application/json" : "text/plain" });
  navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || save({ name, text }));
}

async function share(url, done) {
  if (navigator.share) return navigator.share({ url }).catch(() => {}); // closing it is no failure
  const copied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  announce([copied ? done : url]);
}

// What I must tell someone stays through a look at another page, and behind the cover.
// It goes with my next entry, when it is doubted, or when play moves on.
function flashFor(screen, tap) {
  const moment = `${screen.game} ${screen.moment}`;
  const movedOn = !$("page").hidden && (moment !== flashedIn || screen.doubts > shown.doubts);
  const onlyLooks = tap && !tap.draft.length && $("flash").querySelector(".tell, .owed");
  flashedIn = moment;
  return screen.flash || (movedOn || (tap && !onlyLooks) ? "" : null);
}

// `tap` is what was sent, if the screen answers one.
function draw(screen, tap) {
  const tapped = Boolean(tap);
  const flash = flashFor(screen, tap);
  const differs = Object.entries(screen.parts).some(([id, html]) => $(id)?.holds !== html);
  const unforeseen = !tapped || (screen.settles ? screen.stays : screen.asks && screen.asks === shown.asks);
  if (unforeseen && (differs || flash || (flash === "" && $("flash").firstChild))) finger.keepLayout();
  finger.stepAsks(screen.asks);
  const focused = $("app").contains(document.activeElement) && document.activeElement;
  const elsewhere = screen.page !== shown.page || (screen.verb ?? "") !== shown.verb;
  const scrolled = $("app").querySelector("main")?.scrollTop ?? 0;
  const moved = ((tapped && elsewhere) || screen.seated !== shown.seated) && scrolled > 0;
  if (tapped && focused) focused.blur(); // removing it with the focus on would lay out a half-changed page
  unmarkTaps();
  for (const [id, html] of Object.entries(screen.parts)) fill($(id), html);
  if (flash !== null) $("flash").innerHTML = flash;
  if (tapped) {
    $("news").replaceChildren();
    for (const form of document.forms) form.reset();
  }
  if (typed.step === screen.step) inputs().forEach((input, index) => (input.value = typed.values[index] ?? input.value));
  if (screen.lang !== shown.lang) {
    document.documentElement.lang = screen.lang;
    $("away").textContent = screen.away;
    $("cover").textContent = screen.hidden;
  }
  // These make the browser lay out the page, so they come after all changes.
  const main = $("app").querySelector("main");
  if (focused) (focused.isConnected && !focused.disabled ? focused : $("app").querySelector("h2, h1")).focus({ preventScroll: true });
  if (focused || moved) main.scrollTop = moved ? 0 : scrolled; // Android ignores preventScroll
  if (moved) main.querySelector(".step")?.scrollIntoView({ block: "nearest" }); // with large text it stands far down
  shown = { ...BLANK, ...screen };
  if (!shown.draft.length) earlier = [];
  if (isAway() && !history.state?.within) history.pushState({ within: true }, "");
  if ((screen.game ?? "") !== passed.game) {
    stale ||= passed.keys.length > 0;
    remember("passed", JSON.stringify((passed = { game: screen.game ?? "", keys: [] })));
  }
  if (screen.vacated) forgetSeat();
  if (tapped && screen.download) {
    download = screen.download;
    if (!(navigator.standalone && sharesFiles)) save(download); // an iPhone's home-screen copy saves only through the share sheet
  }
  call(screen.call, tapped);
}

function beginTap() {
  while (!tap && queue.length) {
    const asked = queue[0].ask();
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    queue[0].begun = true;
    if (asked) tap = { kept: shown.kept, ...asked, id, at: Date.now() };
    else queue.shift();
  }
  if (tap) rememberWork();
}

async function exchange() {
  beginTap();
  const sent = tap;
  stale = false;
  const asked = sent || { draft: shown.draft, page: shown.page, kept: shown.kept };
  const { status, body } = await send("/screen", { game: shown.game, ...asked, skipped: passed.keys, simple });
  if (status === 404 || shown.away) $("away").textContent = status === 404 ? body.error : shown.away;
  if (status === 429 || status === 404) throw new Error(body.error);
  const answered = sent && queue[0]?.begun && queue.shift();
  if (sent) tap = null;
  if (status === 400) shown = { ...shown, ...BLANK }; // work that the host cannot read
  while (!sent && finger.isDown()) await pause(20);
  if (status === 200 && (sent || !queue.length)) draw(body, sent);
  else stale ||= status === 200 || (status === 400 && asked.draft.length + asked.kept.length > 0);
  if (answered && (body.settles || sent.putsOff)) finger.madeChange(answered.touch);
  announce(status === 200 ? body.news || [] : [body.error]);
  markTaps();
  if (sent) await painted(); // the host's echo of my entry must not hold up the frame that shows it
  rememberWork();
  if (body.alone && !secret) claim("");
  else if (body.seated && !carrier) listen();
  else if (body.seated) carrier.shown(body, !queue.length);
}

async function sync() {
  if (busy) return;
  busy = true;
  document.body.setAttribute("aria-busy", "true");
  while (tap || queue.length || (stale && !document.hidden)) {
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
  if (stream || document.hidden) return;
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

async function claim(name, button) {
  if (claiming) return;
  claiming = true;
  button?.setAttribute("data-sent", "");
  secret = recall("secret") || secret; // another tab may have a seat by now, and a browser holds one
  try {
    const { body } = await send("/knocks", { name });
    if (body.ok) remember("secret", (secret = body.secret));
    else announce([body.error]);
  } catch {
    $("away").hidden = false;
  }
  claiming = false;
  button?.removeAttribute("data-sent");
  refresh();
}

function enqueue(ask, button) {
  // Tapping again on a button that still waits is impatience, unless it is one that may be repeated.
  const waits = button && queue.length && marked[marked.length - 1]?.button === button;
  if (waits && !("repeats" in button.dataset)) return;
  queue.push({ ask, button, key: button?.dataset.key, touch: button && touch });
  markTaps();
  sync();
}

// A draft that is left for something else is kept, if it holds any work.
function leave(draft, page) {
  earlier = [];
  return { draft, page, kept: shown.work || shown.handiwork || (shown.draft.length && typed.step === shown.step) ? [...shown.kept, shown.draft] : shown.kept };
}

function start(picks, button) {
  const stamped = picks.some(([name]) => name === "stamp") || (shown.stamp ?? null) === null;
  const draft = stamped ? picks : [...picks, ["stamp", String(shown.stamp)]];
  enqueue(() => leave(draft, shown.stays ? shown.page : ""), button);
}

// A pick counts only for the step on which it was tapped.
function choose(picks, button) {
  const step = shown.step;
  enqueue(() => {
    if (shown.step !== step) return null;
    earlier = [...earlier.slice(-60), shown.draft];
    return { draft: [...shown.base, ...picks], page: shown.page };
  }, button);
}

function goBack(button) {
  enqueue(() => (earlier.length ? { draft: earlier.pop(), page: shown.page } : leave([], shown.draft.length ? shown.page : shown.back)), button);
}

function pass(keys) {
  passed.keys = keys.slice(-60);
  remember("passed", JSON.stringify(passed));
}

function skip(keys, button) {
  pass(keys);
  enqueue(() => ({ ...leave([], ""), putsOff: "skip" in button.dataset }), button);
}

function hide(hidden) {
  $("page").hidden = hidden;
  $("cover").hidden = !hidden;
  remember("hidden", hidden ? "yes" : "");
  if (hidden) $("cover").focus();
  letNewsFade();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const data = button?.dataset;
  const judged = finger.judge(event, button);
  if (event.target.closest("#news")) $("news").replaceChildren();
  if (!data) return;
  if (judged.fault === "moved") announce([shown.moved]);
  if (judged.fault) return event.preventDefault();
  ({ touch } = judged);
  if ("hide" in data || "dismiss" in data) finger.madeChange(touch);
  if ("hide" in data) hide(!$("page").hidden);
  else if ("dismiss" in data) $("flash").replaceChildren();
  else if ("share" in data) share(data.share, data.done);
  else if ("shareFile" in data) shareFile(download);
  else if ("claim" in data) claim(data.claim, button);
  else if ("set" in data) choose([...JSON.parse(data.set), ...("typedToo" in data ? inputs().map((input) => [input.name, input.value]) : [])], button);
  else if ("start" in data) {
    if (data.skip) pass([...passed.keys, data.skip]);
    start(JSON.parse(data.start), button);
  } else if ("forget" in data) {
    forgetSeat();
    refresh();
  } else if ("back" in data) goBack(button);
  else if ("cancel" in data) enqueue(() => (shown.handiwork ? leave([], shown.page) : { draft: [], page: shown.page }), button);
  else if ("page" in data) enqueue(() => leave([], data.page), button);
  else if ("route" in data) enqueue(() => leave([], `${shown.page} ${data.route}`), button);
  else if ("skip" in data) skip([...passed.keys, data.skip], button);
  else if ("unskip" in data) skip(passed.keys.filter((key) => !key.startsWith(data.unskip)), button);
  else if ("simple" in data) {
    simple = Boolean(data.simple);
    remember("simple", data.simple);
    enqueue(() => leave([], ""), button);
  } else if ("lang" in data) {
    remember("lang", (language = data.lang));
    enqueue(() => ({ draft: shown.draft, page: shown.page }), button);
  }
});

document.addEventListener("input", () => {
  typed = { step: shown.step, values: inputs().map((input) => input.value) };
  rememberWork();
});

document.addEventListener("change", ({ target }) => {
  const file = target.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => enqueue(() => ({ draft: [], page: shown.page, file: [file.name, reader.result.split("base64,")[1] ?? ""] }));
  reader.onloadend = () => (target.value = "");
  reader.readAsDataURL(file.slice(0, Number(target.dataset.most) + 1));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  typed = {};
  choose([...new FormData(event.target)], event.target.querySelector("button"));
});

addEventListener("popstate", () => {
  if (isAway() && !location.hash) goBack();
});

// A locked phone's stream dies without an error, and a hidden tab must not hold one of the browser's six connections.
function wake() {
  stream?.abort();
  letNewsFade();
  refresh();
}
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", wake);
addEventListener("online", wake);

// No stream tells of the lobby or of who is connected, and a hidden tab has none.
setInterval(() => {
  if (carrier || document.hidden || (shown.seated && !shown.polls)) return;
  secret = recall("secret") || secret;
  refresh();
}, 1000);
setInterval(async () => {
  if (carrier || !document.hidden || !shown.seated) return;
  const reply = await send("/call").catch(() => null);
  if (document.hidden) call(reply?.body.call, false);
}, 3000);

function openLink(text) {
  enqueue(() => ({ ...leave([["verb", "invited"], ["text", text]], "home"), fromLink: true }));
}

// A browser that forces a dark mode on a light page gives itself away by its idea of a light background.
function isDarkened() {
  const probe = document.body.appendChild(document.createElement("div"));
  Object.assign(probe.style, { backgroundColor: "canvas", colorScheme: "only light" });
  const { backgroundColor } = getComputedStyle(probe);
  probe.remove();
  return backgroundColor === "rgb(18, 18, 18)";
}

document.documentElement.classList.toggle("darkened", isDarkened());
const sharesFiles = navigator.canShare?.({ files: [new File([""], "game.txt", { type: "text/plain" })] });
document.documentElement.classList.toggle("shares-files", Boolean(sharesFiles));
hide(Boolean(recall("hidden")));
const lastScreen = carrier?.connect({ refresh, openLink }, language);
if (lastScreen && lastScreen.game === (shown.game ?? lastScreen.game) && !recall("hidden")) draw(lastScreen, null);
sync();
