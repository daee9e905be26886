/** Shows where the reader is, from what the other pages keep in this browser: see docs/storage.md. */
(() => {
  const shelf = new Shelf("birdtable/");
  const games = [...document.querySelectorAll("[data-course]")].map((card) => card.dataset.course);
  const resumeLinks = [...document.querySelectorAll("[data-resume]")];

  const fill = (element, facts) => {
    element.textContent = element.dataset.text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
  };

  function showCourses(texts) {
    for (const card of document.querySelectorAll("[data-course]")) {
      const { marks } = objectIn(texts[`learn/${card.dataset.course}/progress`]);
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

  /** The latest game that is begun and not over. */
  function showGameToResume(texts) {
    const saved = Object.entries(texts).map(([key, text]) => ({ page: "play", ...objectIn(text), id: key.split("/game-")[1] }));
    const [latest] = saved.filter(({ record }) => record?.moves?.length && Array.isArray(record.players)).sort((a, b) => b.changed - a.changed);
    for (const link of resumeLinks) {
      link.hidden = link.dataset.resume !== `/${latest?.record.game}/${latest?.page}`;
      if (link.hidden) continue;
      const address = new URL(link.href), { title, players, moves } = latest.record;
      address.searchParams.set("game", latest.id);
      link.href = address;
      fill(link.querySelector("[data-text]"), { game: title || players.join(", "), moves: moves.length });
    }
  }

  /** How many of a kind of value, in all the games, fit a want. */
  async function count(folder, want) {
    const wants = games.map((game) => ({ kind: `${folder}${game}/game-`, most: 0, label: "", is_counted: true, ...want }));
    const { unsent } = await new Shelf("birdtable/play/").read(wants);
    return unsent.reduce((sum, each) => sum + each);
  }

  /** A finished game that practice has not yet searched may hold mistakes, but nobody has counted them. */
  async function showPractice() {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
    const due = await count("practice/", { label: "due ", last_label: `due ${today}` });
    const unsearched = await count("", { label: "over", without: "practice/" });
    showCount("due", due && unsearched ? `${due}+` : due);
    showCount("unsearched", due ? 0 : unsearched);
  }

  function showCount(name, count) {
    const link = document.querySelector(`[data-count=${name}]`);
    link.hidden = !count;
    fill(link.querySelector("[data-text]"), { count });
  }

  async function show() {
    const unfinished = resumeLinks.map((link) => {
      const [, game, page] = link.dataset.resume.split("/");
      return { kind: `play/${game}/game-`, most: 5, label: `unfinished ${page}` };
    });
    const { texts } = await shelf.read(["learn/", ...unfinished]);
    showCourses(texts);
    showGameToResume(texts);
    await showPractice();
    showCount("games", await count(""));
    const yours = document.querySelector(".yours");
    yours.hidden = !yours.querySelector("a:not([hidden])");
  }

  addEventListener("pageshow", show);
  shelf.watchWhileShown(show);
})();
