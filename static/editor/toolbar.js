// The buttons above the box, their keys, and the preview.
import { BOX, boxOf, fieldsOf, partOf, replace, say, send } from "./box.js";

// Puts marks around the selection, or takes them off.
function wrap(box, mark) {
  let { selectionStart: start, selectionEnd: end, value } = box;
  while (start < end && /\s/.test(value[end - 1])) end--;
  while (start < end && /\s/.test(value[start])) start++;
  const words = value.slice(start, end);
  const marked = value.slice(0, start).endsWith(mark) && value.startsWith(mark, end);
  const shift = marked ? -mark.length : mark.length;
  if (marked) replace(box, start + shift, end - shift, words);
  else replace(box, start, end, mark + words + mark);
  box.setSelectionRange(start + shift, end + shift);
}

function linesOf({ selectionStart, selectionEnd, value }) {
  const start = selectionStart && value.lastIndexOf("\n", selectionStart - 1) + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  return [start, end, value.slice(start, end).split("\n")];
}

const LINE_MARK = /^(#{1,6} |- \[[ xX]\] |- )?/;
function markLines(box, mark) {
  const [start, end, lines] = linesOf(box);
  const marked = lines.every((line) => line.match(LINE_MARK)[0] === mark);
  replace(box, start, end, lines.map((line) => line.replace(LINE_MARK, marked ? "" : mark)).join("\n"));
}

// With a blank line on each side. Returns where it starts.
function putBlock(box, start, end, block) {
  const gap = (breaks) => "\n\n".slice(breaks.length);
  const before = start ? gap(box.value.slice(Math.max(start - 2, 0), start).match(/\n*$/)[0]) : "";
  const after = end < box.value.length ? gap(box.value.slice(end, end + 2).match(/^\n*/)[0]) : "";
  replace(box, start, end, before + block + after);
  return start + before.length;
}

async function togglePreview(box, button) {
  const rendered = partOf(box, "rendered");
  if (rendered.hidden) {
    const asked = send(box.dataset.preview, fieldsOf(box), { headers: { "X-Preview": "1" } });
    const response = await asked.catch(() => null);
    if (!response?.ok) return say(box, "The server is not answering, so there is no preview.", true);
    rendered.innerHTML = await response.text();
    // Following a link here would leave the form.
    for (const link of rendered.querySelectorAll("a:not([href^='#'])")) link.target = "_blank";
  }
  button.ariaPressed = box.hidden = rendered.hidden;
  rendered.hidden = !box.hidden;
  box.focus();
}

const TOOLS = {
  bold: (box) => wrap(box, "**"),
  italic: (box) => wrap(box, "_"),
  heading: (box) => markLines(box, "## "),
  list: (box) => markLines(box, "- "),
  task: (box) => markLines(box, "- [ ] "),
  link(box) {
    const { selectionStart: start, selectionEnd: end, value } = box;
    const name = value.slice(start, end).trimEnd();
    replace(box, start, start + name.length, `[[${name}`);
  },
  callout(box) {
    const [start, end, lines] = linesOf(box);
    const block = ["[!note]", ...lines].map((line) => `> ${line}`).join("\n");
    const caret = putBlock(box, start, end, block) + block.length;
    box.setSelectionRange(caret, caret);
  },
  table(box) {
    const [, end] = linesOf(box);
    const start = putBlock(box, end, end, "| Name | Detail |\n| --- | --- |\n|  |  |");
    box.setSelectionRange(start + 2, start + 6);
  },
  picture: (box) => box.dispatchEvent(new Event("choose-picture", { bubbles: true })),
  preview: togglePreview,
};

on("click", ".editor [data-tool]", (button) => {
  const box = boxOf(button);
  const preview = button.parentElement.querySelector("[data-tool=preview]");
  if (box.hidden && button !== preview) togglePreview(box, preview);
  TOOLS[button.dataset.tool](box, button);
});

// The toolbar is one stop for Tab, and the arrows move along it.
on("keydown", ".editor [data-tool]", (button, event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const buttons = [...button.parentElement.children];
  if (step) buttons.at((buttons.indexOf(button) + step) % buttons.length).focus();
});

on("keydown", BOX, (box, event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  const save = (box) => box.form.requestSubmit();
  const act = { b: TOOLS.bold, i: TOOLS.italic, Enter: save }[event.key];
  if (!act) return;
  event.preventDefault();
  act(box);
});
