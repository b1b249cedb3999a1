"""A thumb that comes down twice, and that lands where a control lay a moment ago, in a real browser."""

import random
from collections import Counter

from codex_helper.lines.spelling import spell

from .hosted import usual_author
from .linked import Table
from .phones import Phone
from .simulator import NAMES
from .tapping import CLUMSY, play_by_taps

# Delays each reply, as a slow link does, and notes whether the last tap ended an entry.
SLOW_LINK = """(ms) => {
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (body) {
    const { id, draft } = JSON.parse(body ?? "{}");
    this.addEventListener("load", () => id && (window.ended = draft.length > 0 && !this.response.draft?.length));
    setTimeout(() => send.call(this, body), ms);
  };
}"""
# The touches are timed in the page, since a busy machine would stretch any pause that the test made.
TOUCH = """window.touchAt = (x, y) => {
  const target = document.elementFromPoint(x, y), at = { clientX: x, clientY: y, bubbles: true, detail: 1 };
  target.dispatchEvent(new PointerEvent("pointerdown", at));
  target.dispatchEvent(new MouseEvent("click", { ...at, cancelable: true }));
};
window.middleOf = (button) => {
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};
window.rest = async (ms) => {
  for (let since = performance.now(); performance.now() - since < ms; await new Promise((go) => setTimeout(go, 20))) {
    if (document.body.hasAttribute("aria-busy")) since = performance.now();
  }
}; undefined"""
# Touches it, and again after that delay if the first touch ended an entry or has no reply yet.
TOUCH_TWICE = """async ([selector, delay]) => {
  const [x, y] = middleOf(document.querySelector(selector)), began = performance.now();
  touchAt(x, y);
  await new Promise((go) => setTimeout(go, delay));
  const again = performance.now() - began < 680 && (queue.length > 0 || window.ended);
  if (again) touchAt(x + 3, y - 2);
  return again;
}"""
TOUCH_QUICKLY = """async ([keys, apart]) => {
  for (const spot of keys.map((key) => middleOf(document.querySelector(`[data-key="${key}"]`)))) {
    touchAt(...spot);
    await new Promise((go) => setTimeout(go, apart));
  }
}"""
# Picks a control, and touches its spot that long after the screen has next changed, unless the same one lies there.
AIM = """([share, delay]) => {
  const buttons = [...document.querySelectorAll("main .panel button:enabled")];
  if (!buttons.length) return;
  const { x, y, width, height } = buttons[Math.floor(share * buttons.length)].getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const there = () => document.elementFromPoint(...spot)?.closest("button");
  const named = (button) => button && `${button.dataset.key} ${button.dataset.start ?? shown.asks}`;
  const aimedAt = named(there());
  window.aiming?.disconnect();
  window.aiming = new MutationObserver(() => {
    window.aiming.disconnect();
    const changed = performance.now();
    setTimeout(() => {
      if (!aimedAt || !there() || named(there()) === aimedAt || performance.now() - changed > 650) return;
      window.missed = (window.missed ?? 0) + 1;
      touchAt(...spot);
    }, delay);
  });
  window.aiming.observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true });
}"""


class ClumsyPhone(Phone):
    def __init__(self, *arguments, seed, late_by, **options):
        super().__init__(*arguments, **options)
        self._rng, self.tally = random.Random(seed), Counter()
        self.page.evaluate(CLUMSY)
        self.page.evaluate(TOUCH)
        self.page.evaluate(SLOW_LINK, late_by)

    def catch_up(self):
        self.page.evaluate("window.aiming?.disconnect()")
        super().catch_up()
        self.page.evaluate("rest(720)")

    def touch_quickly(self, *keys, apart):
        """All where they lie on the screen as it is now."""
        self.page.evaluate(TOUCH_QUICKLY, [keys, apart])
        self.catch_up()

    def press(self, selector):
        self.page.wait_for_selector(selector)
        self.tally["repeated touches"] += self.page.evaluate(TOUCH_TWICE, [selector, self._rng.randint(150, 650)])
        self.taps += 1
        self.settle()
        self.page.evaluate("rest(shown.draft.length ? 320 : 720)")

    def aim(self):
        """At whatever is on the screen, just before another seat changes it."""
        self.page.evaluate(AIM, [self._rng.random(), self._rng.randint(50, 600)])

    def leave(self):
        """Returns how many stray touches it made."""
        self.tally["touches on a changed screen"] = self.page.evaluate("window.missed ?? 0")
        self.context.close()
        return self.tally


def _play(phones, send, game, typed, before):
    for happening in game[:typed]:
        seat = usual_author(happening)
        assert send(seat, spell(happening.views[seat], NAMES))["ok"]
    for phone in phones:
        phone.catch_up()
    play_by_taps(phones, game[typed:], before)
    return [send(seat, "log")["entries"] for seat in range(len(phones))]


def careful_logs(count, grid, game, typed=0):
    table = Table(count, grid=grid)
    thumbs = [table.thumb(name, checklist=True) for name in table.names]
    return _play(thumbs, table.send, game, typed, lambda *_: None)


def clumsy_logs(browser, host, count, game, seed, typed=0):
    """Returns each seat's log, and the stray touches. The first entries are `typed`, and some notes are removed."""
    phones = [ClumsyPhone(browser, host.link, seed=seed + seat, late_by=250) for seat in range(count)]
    for number, phone in enumerate(phones, 1):
        phone.sit(number)

    def before(number, happening):
        if number % 9 == 8 and not (phone := phones[number // 9 % count]).step:
            host.line(phone.secret, "note to be removed")
            phone.catch_up()
            phone.tap("nav-log")
            phone.press('[data-key^="drop-entry-"]')
            phone.tap("nav-sheet")
        for phone in phones:
            phone.aim()

    logs = _play(phones, lambda seat, line: host.line(phones[seat].secret, line), game, typed, before)
    return logs, sum((phone.leave() for phone in phones), Counter())
