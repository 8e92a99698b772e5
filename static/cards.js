// Resting the pointer or the focus on a link to a subject shows a small card about it.
// On the Table, following any link to a subject's page opens its whole card over the page instead,
// unless the link has `data-leaves`. A script can do the same with `link.click()`.
{
  const address = document.currentScript.dataset.cards;
  const home = address.replace(/cards\/$/, "");
  const card = Object.assign(document.createElement("div"), { className: "card hover-card", popover: "auto", role: "tooltip" });
  let timer, shownFor;

  async function show(link) {
    const answer = await fetch(`${address}${link.dataset.card}/`, { headers: { "X-Seen": "" }, redirect: "error" }).catch(() => null);
    const html = answer?.ok && (await answer.text());
    if (!html || shownFor !== link) return;
    card.innerHTML = html;
    document.getElementById("main").append(card);
    card.showPopover();
    const { left, top, bottom } = link.getBoundingClientRect();
    const below = bottom + card.offsetHeight + 8 < innerHeight;
    card.style.left = `${Math.max(8, Math.min(left, innerWidth - card.offsetWidth - 8))}px`;
    card.style.top = `${below ? bottom + 6 : top - card.offsetHeight - 6}px`;
  }
  function restOn(link) {
    clearTimeout(timer);
    shownFor = link;
    if (link) timer = setTimeout(show, 300, link);
    else card.remove();
  }
  // A finger cannot rest on a link, so on a phone a tap just follows it.
  on("pointerover", "a[data-card]", (link, { pointerType }) => pointerType === "mouse" && restOn(link));
  on("focusin", "a[data-card]:focus-visible", restOn);
  for (const type of ["pointerout", "focusout"]) on(type, "a[data-card]", () => restOn(null));

  const PAGE = /\/(?:individual|affiliation|location|culture|character|npc|quest|page)s\/(\w{12})\/$/;
  on("click", "a[href]:not([data-leaves])", (link, event) => {
    const [, key] = link.pathname.match(PAGE) ?? [];
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!key || !plain || !link.href.startsWith(location.origin + home) || !document.querySelector(".at-table")) return;
    event.preventDefault();
    restOn(null);
    openSheet(`${address}${key}/whole/`);
  });
}
