/** Offers the embed code with this file's own address in it, unless the file is in a frame already. */
(() => {
  const embed = document.querySelector(".embed");
  const address = location.protocol === "file:" ? location.pathname.split("/").pop() : location.href.split("#")[0];
  embed.dataset.text = embed.dataset.text.replace('src=""', () => `src="${address}"`);
  embed.hidden = top !== self;
  for (const behaviour of behaviours) behaviour(document);
})();
