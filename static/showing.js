// What the GM has just shown scrolls into view, unless the player is typing.
{
  const onShow = () => [...document.querySelectorAll(".on-show")];
  let seen = onShow().map(({ id }) => id);
  document.addEventListener("htmx:after:swap", () => {
    const fresh = onShow().find(({ id }) => !seen.includes(id));
    seen = onShow().map(({ id }) => id);
    if (!document.activeElement.matches("input, textarea")) fresh?.scrollIntoView();
  });
}
