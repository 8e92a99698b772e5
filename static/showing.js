// What the GM has just shown opens and scrolls into view. Once folded, it stays so from page to page.
{
  const onShow = () => [...document.querySelectorAll(".on-show")];
  let seen = onShow().map(({ id }) => id);
  const keepFolded = () => onShow().forEach((shown) => (shown.open = shown.id !== sessionStorage.folded));
  keepFolded();
  on("click", ".on-show > summary", ({ parentElement: shown }) => (sessionStorage.folded = shown.open ? shown.id : ""));
  document.addEventListener("htmx:after:swap", () => {
    const fresh = onShow().find(({ id }) => !seen.includes(id));
    seen = onShow().map(({ id }) => id);
    if (fresh) delete sessionStorage.folded;
    keepFolded();
    if (!document.activeElement.matches("input, textarea")) fresh?.scrollIntoView();
  });
}
