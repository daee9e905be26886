/** Shows where the reader is, from what the other pages keep in this browser: see docs/storage.md. */
(() => {
  const LIBRARY = "birdtable/play/";

  function readStorage() {
    try {
      return new Map(Object.entries(localStorage));
    } catch {
      return new Map(); // it is blocked
    }
  }

  function objectIn(text) {
    try {
      return Object(JSON.parse(text));
    } catch {
      return {};
    }
  }

  const fill = (element, facts) => {
    element.textContent = element.dataset.text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
  };

  function showCourses(stored) {
    for (const card of document.querySelectorAll("[data-course]")) {
      const { marks } = objectIn(stored.get(`birdtable/learn/${card.dataset.course}/progress`));
      const steps = card.dataset.steps.split(" ");
      const done = steps.filter((step) => Array.isArray(marks) && marks.includes(`done/${step}`)).length;
      const state = done === steps.length ? "finished" : done ? "begun" : "new";
      const [learn, play] = card.querySelectorAll(".button");
      learn.textContent = learn.dataset[state];
      learn.classList.toggle("primary", state !== "finished");
      play.classList.toggle("primary", state === "finished");
      const progress = card.querySelector(".progress");
      progress.hidden = !done;
      progress.querySelector("progress").value = done;
      fill(progress.querySelector("[data-text]"), { done, all: steps.length });
    }
  }

  function showGameToResume(stored) {
    const { route, query, players, title, moves } = objectIn(stored.get(`${LIBRARY}resume`));
    for (const link of document.querySelectorAll("[data-resume]")) {
      link.hidden = link.dataset.resume !== route || !query?.game || !Array.isArray(players);
      if (link.hidden) continue;
      const address = new URL(link.href);
      address.searchParams.set("game", query.game);
      link.href = address;
      fill(link.querySelector("[data-text]"), { game: title || players.join(", "), moves });
    }
  }

  /** A finished game that practice has not yet searched may hold mistakes, but nobody has counted them. */
  function showPractice(stored, games) {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
    let due = 0, unsearched = 0;
    for (const key of games) {
      const { mistakes } = objectIn(stored.get(key.replace(LIBRARY, `${LIBRARY}practice/`)));
      if (mistakes) due += Object.values(mistakes).filter((days) => days?.due && days.due <= today).length;
      else if (objectIn(stored.get(key)).over === true) unsearched += 1;
    }
    showCount("due", due && unsearched ? `${due}+` : due);
    showCount("unsearched", due ? 0 : unsearched);
  }

  function showCount(name, count) {
    const link = document.querySelector(`[data-count=${name}]`);
    link.hidden = !count;
    fill(link.querySelector("[data-text]"), { count });
  }

  function show() {
    const stored = readStorage();
    const games = [...stored.keys()].filter((key) => /^birdtable\/play\/[a-z]+\/game-/.test(key));
    showCourses(stored);
    showGameToResume(stored);
    showPractice(stored, games);
    showCount("games", games.length);
    const yours = document.querySelector(".yours");
    yours.hidden = !yours.querySelector("a:not([hidden])");
  }

  show();
  for (const type of ["pageshow", "storage"]) addEventListener(type, show);
})();
