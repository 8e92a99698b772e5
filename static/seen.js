// Tells the server that a tab or a page has been read, once it is on a screen that somebody can see.
// Its "New" marks stay until it is next drawn.
{
  let reported;
  async function reportSeen() {
    const unseen = document.querySelector("[data-seen]");
    if (!unseen) reported = undefined;
    if (!unseen || document.hidden || reported === unseen.dataset.shown) return;
    const { seen: url, ...what } = unseen.dataset;
    const csrfmiddlewaretoken = unseen.querySelector("input").value;
    reported = what.shown;
    try {
      await fetch(url, { method: "POST", keepalive: true, body: new URLSearchParams({ ...what, csrfmiddlewaretoken }) });
    } catch {
      reported = undefined;
    }
  }
  reportSeen();
  document.addEventListener("visibilitychange", reportSeen);
  document.addEventListener("htmx:after:swap", reportSeen);
}
