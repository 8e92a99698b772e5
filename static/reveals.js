// A Reveal button opens its form over the page. It closes once the form is sent, to show Undo.
{
  const dialog = document.getElementById("revealing");
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    if (ctx.target === dialog && !dialog.open) dialog.showModal();
  });
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (saves(ctx) && dialog.contains(ctx.sourceElement)) dialog.close();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("[data-close]")) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
  // An open dialog would stop the hidden screen from being shown again.
  new MutationObserver(() => root.matches(".veiled") && dialog.close()).observe(root, { attributes: true });
}
