/** The static site's language switch keeps the reader's place, which each page has in its address. */
for (const moment of ["pointerdown", "focusin", "click"]) {
  addEventListener(moment, ({ target }) => {
    const link = target.closest?.("a[data-lang]");
    if (link) Object.assign(link, { search: location.search, hash: location.hash });
  });
}
