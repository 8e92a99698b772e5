// What the GM has just shown opens and scrolls into view, on any tab.
// After that it is folded out of the way, except on Now, where it stays as the player left it.
{
  const onShow = () => [...document.querySelectorAll(".on-show")];
  const met = () => JSON.parse(sessionStorage.met ?? "[]");
  const isNow = Boolean(document.getElementById("tab-Now"));
  const opened = new Set(isNow ? met().filter((id) => id !== sessionStorage.folded) : []);
  function arrange() {
    const fresh = onShow().filter(({ id }) => !met().includes(id));
    for (const { id } of fresh) opened.add(id);
    if (fresh.length) delete sessionStorage.folded;
    sessionStorage.met = JSON.stringify(onShow().map(({ id }) => id));
    for (const shown of onShow()) shown.open = opened.has(shown.id);
    return fresh[0];
  }
  arrange();
  on("click", ".on-show > summary", ({ parentElement: { id, open } }) => {
    if (open) opened.delete(id);
    else opened.add(id);
    sessionStorage.folded = open ? id : "";
  });
  document.addEventListener("htmx:after:swap", () => {
    const fresh = arrange();
    if (!document.activeElement.matches("input, textarea")) fresh?.scrollIntoView();
  });
}
