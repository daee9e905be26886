// Asks for marimo's files once the opening has been painted. Asked for sooner, they hold that up for a second.
(function () {
  var UNSEEN_MS = 300; // a tab in the background paints nothing
  var files = document.importNode(document.getElementById("opening-front-end").content, true);
  var isAsked = false;

  /** marimo's script runs last, since it copies the style sheets into its controls. */
  function ask() {
    if (isAsked) return;
    isAsked = true;
    var script = files.removeChild(files.querySelector("script"));
    var sheets = files.querySelectorAll("link[rel=stylesheet]"), waiting = sheets.length;
    sheets.forEach(function (sheet) {
      sheet.onload = sheet.onerror = function () {
        if (--waiting === 0) document.body.appendChild(script);
      };
    });
    document.body.insertBefore(files, document.getElementById("birdtable-opening"));
  }

  addEventListener("DOMContentLoaded", function () {
    requestAnimationFrame(function () { setTimeout(ask); });
    setTimeout(ask, UNSEEN_MS);
  });
})();
