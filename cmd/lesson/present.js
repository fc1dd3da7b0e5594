
// Presenting shows one experiment at a time. Each starts at least squares, without its answer.
const experiments = [...document.querySelectorAll(".experiment")];
const button = id => document.getElementById(id);
let current = -1; // the experiment on screen, if any

function present(index) {
  const experiment = experiments[index];
  if (!experiment) return;
  experiments[current]?.classList.remove("current");
  current = index;
  experiment.classList.add("current");
  page.classList.add("presenting");
  reveal(false);
  button("previous").disabled = index === 0;
  button("next").disabled = index === experiments.length - 1;
  document.getElementById("place").textContent = `${chapterOf(experiment)} (${index + 1}/${experiments.length})`;
  const slider = experiment.querySelector("input");
  if (slider) move(slider, 0);
}

function chapterOf(element) {
  while (element.localName !== "h2") element = element.previousElementSibling;
  return element.textContent;
}

function reveal(shown = !page.classList.contains("revealed")) {
  page.classList.toggle("revealed", shown);
  button("reveal").setAttribute("aria-pressed", shown);
}

function slide(by) {
  const slider = experiments[current].querySelector("input");
  if (slider) move(slider, Math.min(Math.max(slider.valueAsNumber + by, 0), slider.max));
}

function leave() {
  const experiment = experiments[current];
  current = -1;
  experiment.classList.remove("current");
  page.classList.remove("presenting");
  for (const slider of sliders) move(slider, slider.defaultValue);
  experiment.querySelector("input, .present").focus();
  experiment.scrollIntoView();
}

const previous = () => present(current - 1);
const next = () => present(current + 1);
const keys = {
  ArrowLeft: () => slide(-1),
  ArrowRight: () => slide(+1),
  Home: () => slide(-Infinity),
  End: () => slide(+Infinity),
  ArrowUp: previous,
  ArrowDown: next,
  PageUp: previous, // a presenter's clicker sends these two
  PageDown: next,
  a: reveal,
  A: reveal,
  Escape: leave,
};
addEventListener("keydown", event => {
  if (current < 0 || !keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});

for (const [id, action] of Object.entries({ previous, next, reveal, leave })) {
  button(id).addEventListener("click", () => action());
}
for (const start of document.querySelectorAll(".present")) {
  const index = Math.max(0, experiments.indexOf(start.closest(".experiment")));
  start.addEventListener("click", () => present(index));
}

// A reload returns to the same screen. The tab keeps the place, and the address stays as it was.
addEventListener("pagehide", () => {
  const position = experiments[current]?.querySelector("input")?.valueAsNumber ?? 0;
  try {
    sessionStorage.lessonPlace = JSON.stringify([current, position, page.classList.contains("revealed")]);
  } catch {
    // A browser that keeps nothing starts from the page.
  }
});
try {
  const [index, position, revealed] = JSON.parse(sessionStorage.lessonPlace);
  if (index >= 0 && performance.getEntriesByType("navigation")[0].type === "reload") {
    present(index);
    slide(position);
    reveal(revealed);
  }
} catch {
  // There is no place to return to.
}
