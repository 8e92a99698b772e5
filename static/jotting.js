// The box on the Table for a note. Enter saves it, and Shift+Enter starts a new line.
import "./editor/completion.js";

const box = document.getElementById("jot");
// On the document, so that it runs after the list of names has had its turn at Enter.
on("keydown", "#jot", (_, event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
  event.preventDefault();
  if (box.value.trim()) box.form.requestSubmit();
});
addEventListener("beforeunload", (event) => box.value.trim() && event.preventDefault());
