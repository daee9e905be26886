/** Shows the view, the picks and the reply that the address names. The replies are the engine's: see referee/replies.py. */
behaviours.push((stage) => {
  const VIEWS = ["tool", "game", "rules", "reference", "rule", "case", "q"];
  const one = (selector, within = stage) => within.querySelector(selector);
  const all = (selector, within = stage) => [...within.querySelectorAll(selector)];
  const isShown = (element) => !element.closest("[hidden]");
  const address = new URL(location.href);
  const params = address.searchParams;
  /** Whether the address has any of some "name=value" or "name", with spaces between. */
  const addressHas = (pairs) => pairs.trim().split(" ").map((pair) => pair.split("="))
    .some(([name, value]) => (value ? params.get(name)?.toLowerCase() === value.toLowerCase() : params.get(name)?.trim()));
  const entry = (name) => listed.find((each) => each.dataset.entry === name);
  let tables, listed, views, search; // `search` is built when it is first needed

  function showInAddressBar(how = "replaceState") {
    try {
      history[how](history.state, "", address);
    } catch {} // a sandboxed frame has no address to keep
  }

  function forget(names) {
    for (const name of names) params.delete(name);
  }

  const picksIn = (within) => all("[data-pick]", within).map((row) => row.dataset.pick);

  /** Presses the buttons that the address names, and gives their values, row by row. */
  function showPicks(tool) {
    for (const row of all("[data-usual]", tool)) {
      if (!all("button", row).some(({ value }) => value === params.get(row.dataset.pick))) params.set(row.dataset.pick, row.dataset.usual);
    }
    for (const row of all("[data-when]", tool)) row.hidden = !addressHas(row.dataset.when);
    const picks = new Map();
    for (const row of all("[data-pick]", tool).filter(isShown)) {
      for (const button of all("button", row)) button.setAttribute("aria-pressed", button.value === params.get(row.dataset.pick));
      row.dataset.picked = one("[aria-pressed=true]", row)?.value ?? "";
      picks.set(row.dataset.pick, row.dataset.picked);
    }
    return picks;
  }

  /** Writes each player's score beside their name, and returns the reply on who won. */
  function scored(tool, picks) {
    const places = all(".collection", tool).filter(isShown).map((seat) => {
      const place = tables.score.collections.indexOf(picksIn(seat).map((name) => picks.get(name) || 0).join(""));
      one(".worth", seat).textContent = tables.score.worth[place];
      return place;
    });
    return scoreReply(tables.score, places, picks.get("flocks"));
  }

  function drawReading({ yes, ...texts }) {
    const reading = one(".a-reading").content.firstElementChild.cloneNode(true);
    reading.className = `reading ${yes ? "yes" : "no"}`;
    for (const line of reading.children) line.textContent = texts[line.className] ?? "";
    return reading;
  }

  /** An edge case, folded, without the rule that the ruling has just cited. */
  function drawCase(question) {
    const copy = question.cloneNode(true);
    one(".rule", copy).remove();
    return copy;
  }

  function showTool(tool) {
    const picks = showPicks(tool), table = tables[tool.dataset.tool];
    const lookUp = () => table.replies[[...picks.values()].reduce((branch, pick) => branch?.[pick], table.byPicks)];
    const reply = table.countings ? scored(tool, picks) : lookUp();
    const due = reply ? null : [...picks.keys()].find((name) => !picks.get(name));
    for (const row of all(".pick", tool)) row.classList.toggle("due", row.dataset.pick === due);
    one(".waiting", tool).hidden = Boolean(reply) && !reply.isUntouched;
    one(".ruling", tool).hidden = !reply;
    one(".ruling", tool).replaceChildren(...(!reply ? [] : [
      ...reply.readings.map(drawReading),
      ...reply.rules.map((id) => one(".rule", entry(`rule=${id}`)).cloneNode(true)),
      ...(reply.case ? [drawCase(entry(`case=${reply.case}`))] : []),
    ]));
  }

  const readySearch = () => (search ??= searcher(tables.search));

  function showFound(view) {
    const found = readySearch()(params.get("q").slice(0, one(".search").maxLength));
    const copies = found.map(({ kind, id, rule, isSure }) => {
      const copy = entry(`${kind}=${id}`).cloneNode(true);
      copy.dataset.rule = rule;
      copy.open = isSure;
      return copy;
    });
    one("h2", view).textContent = one("h2", view).dataset[!found.length ? "none" : found.some(({ isSure }) => isSure) ? "sure" : "near"];
    one(".entries", view).replaceChildren(...copies);
    one(".other-words", view).hidden = !found.length;
  }

  /** With no view in the address, the first page has both games' questions; with no result, so has a search. */
  function show() {
    const chosen = listed.find((each) => addressHas(each.dataset.entry));
    const view = chosen?.closest("[data-view]") ?? views.find((each) => addressHas(each.dataset.view));
    one(".referee").dataset.showing = view?.classList[0] ?? "home";
    for (const each of views) each.hidden = view ? each !== view : !each.matches(".questions");
    for (const each of listed) {
      each.classList.toggle("chosen", each === chosen);
      if (each.matches("details")) each.open = each === chosen;
    }
    for (const link of all(".menu a")) link.setAttribute("aria-current", Boolean(view) && link.search.endsWith(view.dataset.view));
    if (view?.dataset.tool) showTool(view);
    if (view?.matches(".found")) showFound(view);
    if (view?.matches(".found") && !one(".entry", view)) for (const each of all(".questions")) each.hidden = false;
    return { chosen, view };
  }

  /** Shows a new address from its top, and returns the element that should take the focus. */
  function arrive() {
    const { chosen, view } = show();
    one(".search").value = params.get("q") ?? "";
    (chosen ?? stage).scrollIntoView({ block: chosen ? "center" : "start" });
    return (chosen && (one("summary", chosen) ?? chosen)) ?? (view && one("h2", view)) ?? one("h1 a");
  }

  function follow(link) {
    forget([...VIEWS, ...picksIn(stage)]);
    for (const [name, value] of new URLSearchParams(link.search)) if (VIEWS.includes(name)) params.set(name, value);
    showInAddressBar("pushState");
    arrive().focus({ preventScroll: true });
  }

  function pick(button) {
    const tool = button.closest(".tool"), name = button.closest("[data-pick]").dataset.pick;
    if (button.getAttribute("aria-pressed") === "true" && !button.closest("[data-usual]")) params.delete(name);
    else params.set(name, button.value);
    showTool(tool);
    if (!one(".collection", tool)) one(".ruling .cite", tool)?.scrollIntoView({ block: "nearest" });
  }

  stage.addEventListener("click", (event) => {
    const control = event.target.closest("a, button, summary");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (/\/referee(\.html|\/)?$/.test(control.pathname)) {
      event.preventDefault();
      follow(control);
    } else if (control.matches(".choice")) pick(control);
    else if (control.matches(".print")) print();
    else if (control.matches(".clear")) {
      forget(picksIn(control.closest(".tool")));
      showTool(control.closest(".tool"));
    } else if (control.matches(".questions summary")) {
      params.delete("case");
      if (!control.parentElement.open) params.set(...control.parentElement.dataset.entry.split("="));
    }
    showInAddressBar();
  });

  stage.addEventListener("input", ({ target }) => {
    forget([...VIEWS, ...picksIn(stage)]);
    if (target.value) params.set("q", target.value);
    show();
    showInAddressBar();
  });

  // The search is fitted while the hand moves to the keys. Enter goes to the first answer, and puts a phone's keyboard away.
  stage.addEventListener("focusin", ({ target }) => target.matches(".search") && setTimeout(readySearch));
  stage.addEventListener("keyup", ({ target, key }) => key === "Enter" && target.matches(".search") && one(".found:not([hidden]) summary")?.focus());

  addEventListener("popstate", () => {
    address.search = location.search;
    if (stage.isConnected) arrive();
  });

  stage.addEventListener("scene", () => {
    tables = JSON.parse(one(".tables").textContent);
    listed = all(":is(.questions, .rules) [data-entry]");
    views = all("[data-view]");
    arrive();
  });
});
