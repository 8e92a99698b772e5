// The field inside posts UTC. This hides it behind a twin that is in the reader's own time zone.
const minutes = (date) => date.toISOString().slice(0, 16);
const toLocal = (utc) => {
  const date = new Date(`${utc}Z`);
  return isNaN(date) ? "" : minutes(new Date(date - date.getTimezoneOffset() * 60_000));
};
const toUtc = (local) => (local ? minutes(new Date(local)) : "");

customElements.define(
  "local-moment",
  class extends HTMLElement {
    connectedCallback() {
      const posted = this.querySelector("[type=datetime-local][name]");
      if (!posted) return;
      const twin = posted.cloneNode();
      twin.removeAttribute("name");
      twin.max = "9999-12-30T23:59";
      twin.value = toLocal(posted.value);
      twin.addEventListener("input", () => (posted.value = toUtc(twin.value)));
      posted.removeAttribute("id");
      posted.type = "hidden";
      posted.before(twin);
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      this.querySelector("small").textContent = `Your time (${timeZone.replaceAll("_", " ")})`;
    }
  },
);
