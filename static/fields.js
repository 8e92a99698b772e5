// Form fields that need a little more than HTML gives them.
const changed = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));

// Pickers.
function pick(picker, name) {
  const box = picker.querySelector("input[type=text]");
  const blank = picker.querySelector("template");
  box.value = blank ? "" : name;
  if (blank) {
    const chip = blank.content.cloneNode(true);
    chip.querySelector("input").value = name;
    chip.querySelector("input + span").textContent = name;
    chip.querySelector("button").ariaLabel += name;
    blank.before(chip);
  }
  htmx.trigger(box, "htmx:abort");
  picker.querySelector(".suggestions").replaceChildren();
  picker.closest(".field")?.querySelector(".errorlist")?.remove();
  box.removeAttribute("aria-invalid");
  box.focus();
  changed(box.form);
}
on("click", "[data-pick]", (button) => pick(button.closest(".picker"), button.dataset.pick));
on("added", "[data-add]", (button) => pick(button.closest(".picker"), button.dataset.add));
on("click", "[data-drop]", (button) => {
  const box = button.closest(".picker").querySelector("input[type=text]");
  button.parentElement.remove();
  box.focus();
  changed(box.form);
});
on("keydown", ".picker input", (box, event) => {
  const first = box.closest(".picker").querySelector("[data-pick]");
  if (event.key === "Enter" && first) {
    event.preventDefault();
    first.click();
  }
});
// A picker's two requests must not send the fields of the form around it.
on("htmx:config:request", ".picker input", (box, { detail: { ctx } }) => {
  ctx.request.body = new URLSearchParams({ q: box.value });
});
on("htmx:config:request", "[data-add]", (button, { detail: { ctx } }) => {
  const csrfmiddlewaretoken = ctx.request.body.get("csrfmiddlewaretoken");
  const { add: name, key: request_key } = button.dataset;
  ctx.request.body = new URLSearchParams({ csrfmiddlewaretoken, name, request_key });
});

// "Party" and single characters exclude each other.
on("input", "input[data-alone]", (box) => {
  const boxes = [...box.form.querySelectorAll(`input[name="${box.name}"]`)];
  const alone = boxes.find((each) => each.value === box.dataset.alone);
  const others = boxes.filter((each) => each !== alone);
  if (box === alone) others.forEach((each) => (each.checked = false));
  alone.checked = !others.some((each) => each.checked);
});

// A button that takes parts of its form away, by their ids.
on("click", "[data-remove]", (button) => {
  const { form } = button;
  for (const id of button.dataset.remove.split(" ")) document.getElementById(id).remove();
  form.querySelector("button.primary").focus();
  changed(form);
});

// Ticking "Go ahead" changes nothing that a preview would show.
on("input", ".preview", (_, event) => event.stopPropagation(), true);
