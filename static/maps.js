// Draws a map with Leaflet. The list of pins is the truth, and the markers follow it as it changes.
const canvas = document.getElementById("map");
const form = document.getElementById("new-pin");
const [width, height] = [Number(canvas.dataset.width), Number(canvas.dataset.height)];
const bounds = L.latLngBounds([-height, 0], [0, width]);
const percent = (part, whole) => Math.round(Math.min(Math.max(part / whole, 0), 1) * 10000) / 100;
const placeOf = ({ x, y }) => L.latLng((-y * height) / 100, (x * width) / 100);
const positionOf = ({ lat, lng }) => ({ x: percent(lng, width), y: percent(-lat, height) });

const fitted = canvas.querySelector("img").src;
canvas.replaceChildren();
canvas.style.aspectRatio = `${width} / ${height}`;
const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
const map = L.map(canvas, {
  crs: L.CRS.Simple,
  attributionControl: false,
  zoomControl: false,
  maxBounds: bounds.pad(0.5),
  zoomSnap: 0,
  zoomAnimation: !still,
  fadeAnimation: false,
});
L.control.zoom({ position: "bottomright" }).addTo(map);
const picture = L.imageOverlay(fitted, bounds).addTo(map);

// At zoom 0, a pixel of the picture is a pixel of the screen.
function limitZoom() {
  const { x, y } = map.getSize();
  const whole = Math.log2(Math.min(x / width, y / height));
  if (!Number.isFinite(whole)) return; // the page is hidden
  const showedAll = map.getZoom() === undefined || map.getZoom() <= map.getMinZoom() + 0.01;
  Object.assign(map.options, { minZoom: whole, maxZoom: Math.max(whole + 3, 1) });
  if (showedAll) map.setView(bounds.getCenter(), whole, { animate: false });
}
limitZoom();
map.on("resize", limitZoom);

// The full file can be large, so it is fetched only once the smaller one looks blurred.
function sharpen() {
  const held = picture.getElement().naturalWidth;
  if (!held || held >= Math.min(width, width * 2 ** map.getZoom() * devicePixelRatio)) return;
  map.off("zoomend", sharpen);
  Object.assign(new Image(), { onload: () => picture.setUrl(canvas.dataset.full), src: canvas.dataset.full });
}
map.on("zoomend", sharpen);

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const icon = (className, html = "") => L.divIcon({ className: `marker ${className}`, html, iconSize: [44, 44], popupAnchor: [0, -14] });
const dot = () => element("span", { className: "dot" });

function popupOf(item) {
  const content = element("div", { className: "tight" });
  content.append(...[...item.querySelectorAll("[data-popup]")].map((part) => part.cloneNode(true)));
  queueMicrotask(() => htmx.process(content)); // once Leaflet has put it on the page
  return content;
}

// By the id of each item of the list.
const markers = new Map();
function addMarker(item) {
  const marker = L.marker(placeOf(item.dataset), { draggable: Boolean(form), icon: icon("") }).addTo(map);
  marker.bindPopup(() => popupOf(document.getElementById(item.id)), { closeButton: false, minWidth: 160, maxWidth: 250 });
  if (form) makeMovable(marker, item.dataset.move);
  markers.set(item.id, marker);
  return marker;
}

function follow() {
  const items = [...document.querySelectorAll("#pins > li")];
  for (const [id, marker] of markers) {
    if (document.getElementById(id)) continue;
    marker.remove();
    markers.delete(id);
  }
  for (const item of items) {
    const marker = markers.get(item.id) ?? addMarker(item);
    const parts = [...item.querySelectorAll("[data-popup]")].map((part) => part.outerHTML);
    if (!marker.moving) marker.setLatLng(placeOf(item.dataset));
    if (marker.drawn === parts.join()) continue;
    marker.drawn = parts.join();
    const shown = marker.getElement();
    const face = item.querySelector(".face")?.cloneNode(true) ?? dot();
    shown.replaceChildren(face, element("b", { textContent: item.dataset.name }));
    shown.ariaLabel = item.dataset.name;
    shown.classList.toggle("hidden-pin", Boolean(item.querySelector(".known-by:not(.by-some)")));
    marker.getPopup().update();
  }
  thinNames();
}

function thinNames() {
  const all = [...markers.values()].map((marker) => marker.getElement());
  const boxes = all.map((shown) => shown.querySelector("b").getBoundingClientRect());
  const kept = [];
  for (const [place, a] of boxes.entries()) {
    const covers = kept.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    all[place].classList.toggle("crowded", covers);
    if (!covers) kept.push(a);
  }
}
map.on("zoomend", thinNames);
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => ctx.response?.status === 204 || follow());

// Moving a pin.
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Presses of the arrow keys are saved as one move, this long after the last.
const SETTLE = 600;
function makeMovable(marker, action) {
  let timer;
  async function save() {
    clearTimeout(timer);
    timer = null;
    const values = {
      ...positionOf(marker.getLatLng()),
      csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value,
      request_key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    };
    // A source of its own, so that nothing typed in the form is sent or cleared.
    const source = element("span", { hidden: true, textContent: `Move ${marker.getElement().ariaLabel}` });
    document.body.append(source);
    await htmx.ajax("POST", action, { source, values, swap: "none" });
    source.remove();
    marker.moving = Boolean(timer);
  }
  marker.on("dragstart", () => (marker.moving = true));
  marker.on("dragend", save);
  marker.getElement().addEventListener("blur", () => timer && save());
  marker.getElement().addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    const step = L.point(STEPS[event.key]).multiplyBy(event.shiftKey ? 40 : 8);
    const to = map.unproject(map.project(marker.getLatLng()).add(step));
    marker.moving = true;
    marker.setLatLng(placeOf(positionOf(to)));
    map.panInside(marker.getLatLng(), { padding: [30, 30] });
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE);
  });
}

// Adding a pin: a tap places a draft, and the form says what it is.
if (form) {
  const draft = L.marker([0, 0], { interactive: false, keyboard: false, zIndexOffset: 1000 });
  const { x, y, subject } = form.elements;
  function showDraft() {
    if (!x.value || !y.value) return draft.remove();
    draft.setIcon(icon("draft", dot())).setLatLng(placeOf({ x: x.value, y: y.value })).addTo(map);
  }
  function place(at) {
    ({ x: x.value, y: y.value } = positionOf(at));
    changed(form);
    subject.focus();
  }
  // A tap that closes a popup, or is half of a double tap that zooms, places nothing.
  let waiting, closing;
  map.on("preclick", () => (closing = Boolean(canvas.querySelector(".leaflet-popup"))));
  map.on("click", ({ latlng }) => {
    clearTimeout(waiting);
    if (!closing && bounds.contains(latlng)) waiting = setTimeout(place, 250, latlng);
  });
  map.on("dblclick", () => clearTimeout(waiting));
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target !== canvas) return;
    event.preventDefault();
    place(map.getCenter());
  });
  form.addEventListener("input", showDraft);
  on("click", "#new-pin [data-clear]", () => form.reset());
  form.addEventListener("reset", () => {
    draft.remove();
    form.querySelector(".suggestions").replaceChildren();
  });
}

// A link to `#at-KEY` goes to that pin.
function goToPin() {
  const marker = markers.get(location.hash.replace("#at-", "pin-"));
  if (!marker) return;
  canvas.scrollIntoView({ block: "nearest" });
  map.setView(marker.getLatLng(), Math.max(map.getZoom(), map.getMinZoom() + 1), { animate: false });
  marker.openPopup().getElement().focus({ preventScroll: true });
}
follow();
goToPin();
addEventListener("hashchange", goToPin);
on("click", "a[href^='#at-']", (link) => link.hash === location.hash && goToPin());
