// Old syntax only: this is also what tells an old browser that marimo will not run in it.
(function () {
  var GIVE_UP_MS = 15000;
  var opening = document.getElementById("birdtable-opening"), wait = document.getElementById("opening-wait");
  if (!(window.CSS && CSS.registerProperty && CSS.supports("color", "color-mix(in oklab, red, red)"))) {
    wait.hidden = true;
    document.getElementById("opening-too-old").hidden = false;
    addEventListener("birdtable-drawn", function () { opening.remove(); });
    return;
  }

  /** A closed shadow root keeps marimo's styles out, and its buttons from being taken for the live ones. */
  function show(id) {
    var box = opening.appendChild(document.createElement("div"));
    box.attachShadow({ mode: "closed" }).append(document.getElementById(id).content);
    return box;
  }

  function close() {
    opening.remove();
  }

  function showScene() {
    show("opening-scene").inert = true;
    if (opening.dataset.seed) {
      var url = new URL(location.href);
      if (!url.searchParams.get("seed") || url.searchParams.get("seed") === "new") url.searchParams.set("seed", opening.dataset.seed);
      history.replaceState(null, "", url);
    }
    opening.addEventListener("click", function () { wait.className = "pressed"; });
    addEventListener("birdtable-drawn", close);
    // A notebook that fails draws no board, and its error must not stay covered.
    addEventListener("birdtable-header", function () { setTimeout(close, GIVE_UP_MS); });
  }

  show("opening-header");
  new Shelf("birdtable/" + opening.dataset.storage + "/").hasAny().then(function (hasSavedWork) {
    if (document.getElementById("opening-scene") && !hasSavedWork) showScene();
    else addEventListener("birdtable-header", close);
  });
})();
