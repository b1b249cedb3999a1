// Decides whether a touch counts: it must be for the control that was under the finger when it was begun.
"use strict";

window.finger = (() => {
  // In milliseconds. A finger that is on its way cannot stop, and one that is unsure comes down twice.
  const limits = { bounce: 300, change: 700, aim: 700 };
  const SPOT = 24; // pixels
  let touches = []; // the recent ones that counted. Each shuts its spot until some moment
  let layouts = []; // where the controls lay before each recent change that the player could not foresee
  let pressed = null; // under the finger that is down
  let asks = ""; // what the step on the screen asks for

  // Two controls with the same meaning are one, wherever they lie.
  function meaning(button) {
    const { set, start, page, route, skip, key } = button.dataset;
    const about = button.closest("li, .card")?.textContent;
    return JSON.stringify([set && asks, !key && set, start, page, route, skip, key ?? button.getAttribute("aria-label"), about]);
  }

  const covers = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

  function isInSight(button) {
    const { top, bottom } = (button.closest("li") ?? button).getBoundingClientRect(); // a far row is not laid out
    return bottom > 0 && top < innerHeight;
  }

  function wasAimedAtAnother(button, touch) {
    const wanted = meaning(button);
    layouts = layouts.filter(({ at }) => touch.at - at < limits.aim);
    const earlier = layouts.map(({ controls }) => controls.filter(({ box }) => covers(box, touch)));
    if (pressed) earlier.push([pressed]);
    return earlier.some((there) => there.length && !there.some((control) => control.meaning === wanted));
  }

  function isRepeat(button, touch) {
    touches = touches.filter(({ until }) => touch.at < until);
    const again = touches.filter(({ x, y }) => Math.hypot(touch.x - x, touch.y - y) < SPOT);
    return again.some((earlier) => !(earlier.repeats && "repeats" in button.dataset));
  }

  document.addEventListener("pointerdown", ({ target, timeStamp }) => {
    const button = target.closest("button");
    pressed = button && { meaning: meaning(button), at: timeStamp };
  });
  document.addEventListener("pointercancel", () => (pressed = null));

  return {
    limits,

    // A control must not be replaced under a finger, unless that rests there.
    isDown: () => Boolean(pressed) && performance.now() - pressed.at < 600,

    // Returns the touch if it counts, and else why not: "repeat" or "moved". A key press always counts.
    judge(event, button) {
      const touch = { at: event.timeStamp, x: event.clientX, y: event.clientY, until: event.timeStamp + limits.bounce };
      const fault = button && event.detail && (isRepeat(button, touch) ? "repeat" : wasAimedAtAnother(button, touch) && "moved");
      pressed = null;
      if (fault) return { fault };
      if (button && event.detail) touches.push(Object.assign(touch, { repeats: "repeats" in button.dataset }));
      return { touch };
    },

    // That touch made a change, and the screen shows it as of now.
    madeChange(touch) {
      if (!touch) return;
      touch.until = Math.max(touch.at + limits.change, performance.now() + limits.bounce);
      touches.push(touch);
    },

    // Call it just before the screen changes under the player's aim.
    keepLayout() {
      const buttons = [...document.querySelectorAll("#page button")].filter(isInSight);
      const controls = buttons.map((button) => ({ box: button.getBoundingClientRect(), meaning: meaning(button) }));
      layouts = [...layouts.slice(-20), { controls, at: performance.now() }];
    },

    stepAsks(question) {
      asks = question;
    },
  };
})();
