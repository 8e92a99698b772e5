// Nobody touches the table screen, so it stays awake, and shrinks whatever would need scrolling.
{
  const SMALLEST = 0.4;
  function fit() {
    for (const box of document.querySelectorAll("[data-fit]")) {
      for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
        box.style.setProperty("--fit", scale);
        if (box.scrollHeight <= box.clientHeight + 1) break;
      }
    }
  }
  for (const type of ["load", "resize"]) addEventListener(type, fit);
  for (const type of ["load", "htmx:after:swap"]) document.addEventListener(type, fit, true);

  // Browsers offer this only over HTTPS or on the server's own computer, and may refuse.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);

  let resting;
  function stir() {
    root.classList.remove("resting");
    clearTimeout(resting);
    resting = setTimeout(() => root.classList.add("resting"), 3000);
  }
  stir();
  addEventListener("pointermove", stir);
  on("click", "[data-full-screen]", () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()));
}
