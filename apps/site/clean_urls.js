/** For a host that redirects "en/index.html" to "en", and "en/referee.html" to "en/referee" or "en/referee/". */
function meetCleanUrls(isIndex) {
  const url = new URL(location.href), asWritten = isIndex ? /(\/|\.html)$/ : /\.html$/;
  if (asWritten.test(url.pathname) && !history.state?.isClean) return;

  // Links are relative, so the address must be in the folder that the file is in.
  url.pathname = isIndex ? url.pathname.replace(/(\/index)?\/?$/, "/") : url.pathname.replace(/\/$/, "");
  try {
    history.replaceState({ isClean: true }, "", url);
  } catch {} // a sandboxed frame has no address to change

  // Such a redirect may drop the query, so a link goes straight to where it would lead.
  for (const moment of ["pointerdown", "focusin", "click"]) {
    addEventListener(moment, (event) => {
      const link = event.composedPath().find((element) => element.localName === "a");
      const isToPage = link?.host === location.host && link.pathname.endsWith(".html") && !link.pathname.endsWith("/index.html");
      if (isToPage) link.pathname = link.pathname.replace(/\.html$/, "");
    }, true);
  }
}
