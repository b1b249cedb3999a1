// In a JavaScript that every browser reads, so that one that is too old can be told so.
"use strict";

window.site = (function () {
  var site = JSON.parse(document.body.getAttribute("data-site"));
  var notice = document.getElementById("starting");
  site.say = function (key) {
    return site.messages[/^nl/i.test(site.language || navigator.language) ? "nl" : "en"][key];
  };
  site.tell = function (key) {
    notice.firstChild.textContent = key ? site.say(key) : "";
    notice.hidden = !key;
  };
  // These came with the oldest browsers in which Pyodide runs.
  site.tooOld = !(window.WebAssembly && window.WebAssembly.Tag && window.CompressionStream && [].toSorted);
  if (site.tooOld) site.tell("site-too-old");
  return site;
})();
