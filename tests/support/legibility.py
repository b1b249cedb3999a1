"""What can be read at arm's length, measured in the browser."""

FAULTS = """() => {
  const faults = [], main = document.querySelector("main"), shown = (one) => one.getClientRects().length > 0;
  for (const one of [...document.querySelectorAll("#page *")].filter(shown)) {
    const text = [...one.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data).join("").trim();
    const open = one.matches(".cell:is(.possible, .certain, .circled), .few b, .group [class*=paint], .tokens button");
    const size = parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
    if (text && size < (open ? 15 : 12)) faults.push(`${size}px: ${text}`);
    const overflows = one.clientWidth && one.scrollWidth > one.clientWidth + 1;
    if (text && overflows && !one.matches(".pawn, text")) faults.push(`cut off: ${text}`);
  }
  for (const one of [...main.querySelectorAll(".detectives .who")].filter(shown)) {
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`too long: ${one.innerText}`);
  }
  if (main.scrollWidth > innerWidth) faults.push("too wide");
  // A list scrolls, and says so by running on; a step or a turn must be whole.
  if (!main.querySelector(".leaf, .setup") && document.querySelector("nav")) {
    const bar = document.querySelector("nav").getBoundingClientRect().top;
    for (const button of main.querySelectorAll("button:not(.sheet *)")) {
      if (button.getBoundingClientRect().bottom > bar + 0.5) faults.push(`behind the bar: ${button.innerText}`);
    }
  }
  for (const pawn of [...main.querySelectorAll(".tile .pawn")].filter(shown)) {
    const own = pawn.getBoundingClientRect(), tile = pawn.closest(".tile").getBoundingClientRect();
    if (own.width < 10 || own.right > tile.right || own.left < tile.left) faults.push(`hidden pawn: ${pawn.innerText}`);
  }
  return faults;
}"""
