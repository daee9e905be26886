/** Opens a page that was drawn ahead, and resolves to the function that answers its presses. A plan may name another. */
async function guide(page) {
  page.show(Object.values(page.starts)[0]?.[0]);
  return (act, value) => page.show(page.after(page.current, `${act} ${value}`) ?? page.current);
}
