/** Has the language switch keep the rest of the address, and with it the reader's place. */
function keepPlaceInLanguageLinks(root) {
  for (const moment of ["pointerdown", "focusin", "click"]) {
    root.addEventListener(moment, ({ target }) => {
      const link = target.closest?.("a[data-lang]"), parameters = new URLSearchParams(location.search);
      if (!link) return;
      if (link.pathname === location.pathname) parameters.set("lang", link.dataset.lang); // else each has a folder
      Object.assign(link, { search: parameters.toString(), hash: location.hash });
    });
  }
}
