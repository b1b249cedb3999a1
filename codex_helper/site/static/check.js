// In a JavaScript that every browser reads, so that one that is too old can be told so.
"use strict";

window.site = (function () {
  var site = JSON.parse(document.body.getAttribute("data-site"));
  var notice = document.getElementById("starting");
  var again = notice.querySelector("button");
  site.say = function (key) {
    var language = (site.language || navigator.language).slice(0, 2).toLowerCase();
    return (site.messages[language] || site.messages.en)[key];
  };
  site.tell = function (key) {
    if (site.broken) key = "site-failed";
    notice.firstElementChild.textContent = key ? site.say(key) : "";
    notice.hidden = !key;
    again.hidden = key !== "site-failed";
    again.textContent = site.say("site-try-again");
  };
  again.onclick = function () {
    location.reload();
  };
  addEventListener("online", function () {
    if (!again.hidden) location.reload();
  });
  // The stylesheet or one of the scripts after this one did not arrive, or broke off.
  addEventListener("DOMContentLoaded", function () {
    var styled = getComputedStyle(document.documentElement).getPropertyValue("--paper");
    site.broken = !site.tooOld && !(styled && site.started && window.offline && window.finger);
    if (site.broken) site.tell("site-failed");
  });
  // These came with the oldest browsers in which Pyodide runs, and in which the page is laid out right.
  var runsPython = window.WebAssembly && window.WebAssembly.Tag && window.CompressionStream && [].toSorted;
  site.tooOld = !(runsPython && CSS.supports("selector(:has(a))"));
  if (site.tooOld) site.tell("site-too-old");
  return site;
})();
