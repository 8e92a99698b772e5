// Tells the server that a page has been read, once it is on a screen that somebody can see.
// Its "New" marks stay until the page is next drawn.
let reported;
async function reportRead() {
  const unread = document.getElementById("unread");
  if (!unread || document.hidden || reported === unread.dataset.shown) return;
  const { url, subject, shown } = unread.dataset;
  const csrfmiddlewaretoken = unread.querySelector("input").value;
  reported = shown;
  try {
    await fetch(url, { method: "POST", keepalive: true, body: new URLSearchParams({ subject, shown, csrfmiddlewaretoken }) });
  } catch {
    reported = undefined;
  }
}
reportRead();
document.addEventListener("visibilitychange", reportRead);
document.addEventListener("htmx:after:swap", reportRead);
