
// This script passes events to the Go program, as a name and a value, and shows its markup.
const root = document.getElementById("playground");
const longestValue = 1 << 20; // more than Go accepts, so that it can refuse a text without copying it all

// Go calls this to keep a student's answer, and tells the student if that fails.
function store(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function stored() {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

let frame;

// However many events come, the page is drawn once a frame.
function redraw() {
  frame ??= requestAnimationFrame(draw);
}

// tell passes on an event.
function tell(name, value) {
  ridgewalk.handle(name, value.slice(0, longestValue));
  redraw();
}

// act passes on what the user did. After a key, more may be coming.
function act(name, value, isTyped = false) {
  tell(name, value);
  followLink();
  followJob(isTyped ? 400 : 0);
}

function draw() {
  frame = null;
  const focused = document.activeElement;
  const model = document.createElement("template");
  model.innerHTML = ridgewalk.markup();
  patch(root, model.content);
  showReport();
  if (!focused.isConnected) root.querySelector("[data-focus]")?.focus();
  if (document.activeElement.id === "working") showTypedLine();
}

// showTypedLine brings the verdict on the line being typed into sight. On a narrow screen it stands
// below the box. On a wide one it is in a list that scrolls by itself.
function showTypedLine() {
  const below = root.querySelector(".current");
  if (getComputedStyle(below).position === "static") below.scrollIntoView({ block: "nearest" });
  const list = root.querySelector(".lines");
  const line = list?.querySelector(".typed");
  if (!line) return;
  const lowest = line.offsetTop;
  const highest = line.offsetTop + line.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, highest), lowest);
}

// place says where in the drawing board a pointer is, and how wide the board is.
function place(event) {
  const board = event.target.closest(".board");
  const box = board.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top, box.width].join(" ");
}

// tellCaret says in which line of a text box the caret is.
function tellCaret(box) {
  const linesSoFar = box.value.slice(0, box.selectionStart).split("\n");
  tell("caret", String(linesSoFar.length));
}

// pasteCells types one line into the row from here on, if it fits there. Anything larger replaces the table.
function pasteCells(input, event) {
  const text = event.clipboardData.getData("text");
  if (!/[\t\r\n]/.test(text.trim())) return; // one cell's worth is typed in as usual
  event.preventDefault();
  const cells = text.trim().split("\t");
  const row = [...input.closest("tr").querySelectorAll("input")];
  const places = row.slice(row.indexOf(input));
  if (/[\r\n]/.test(text.trim()) || cells.length > places.length) act("paste", text);
  else act("row", [input.name, ...cells].join("\t"));
}

// on listens for events within whatever matches the selector, now or after a redraw.
function on(type, selector, listener) {
  root.addEventListener(type, event => {
    const target = event.target.closest(selector);
    if (target) listener(target, event);
  });
}

function listenForControls() {
  on("input", "[name]:not([type=file])", input => {
    const value = input.type === "checkbox" ? String(input.checked) : input.value;
    act(input.name, value, input.type === "text");
  });
  on("click", "button[name]", button => {
    if (button.name === "view" || button.name === "level") goTo(button.name, button.value);
    else act(button.name, button.value);
  });
  on("keydown", "[data-enter]", (input, event) => {
    if (event.key === "Enter") act(input.dataset.enter, "");
  });
  on("paste", ".cells input", pasteCells);
}

// As in a spreadsheet, entering a cell selects its text, so that typing replaces it. Tab does that unaided.
// A tap sends mousedown too.
function listenForCells() {
  on("mousedown", ".cells input", (cell, event) => {
    if (cell === document.activeElement) return; // a second click places the caret
    event.preventDefault(); // or the browser would put a caret in place of the selection
    cell.focus();
    cell.select();
  });
}

function listenForAlgebra() {
  for (const type of ["input", "keyup", "click"]) on(type, "#working", tellCaret);
  on("mousedown", "[data-insert]", (_, event) => event.preventDefault()); // a phone's keyboard stays open
  on("click", "[data-insert]", button => {
    document.getElementById("working").focus();
    document.execCommand("insertText", false, button.dataset.insert); // unlike a new value, this can be undone
  });
}

function listenForPoints() {
  on("click", ".board > svg", (_, event) => act("place", place(event)));
  on("focusin", ".point", point => tell("select", point.value));
  on("pointerdown", ".point", (point, event) => {
    if (!event.isPrimary || event.button !== 0) return;
    point.setPointerCapture(event.pointerId);
    point.closest(".board").focus({ preventScroll: true }); // keys then go to the point that Go has chosen
    tell("grab", place(event));
  });
  on("mousedown", ".point", (_, event) => event.preventDefault()); // which would move the focus again
  on("pointermove", ".point", (point, event) => {
    if (point.hasPointerCapture(event.pointerId)) act("drag", place(event));
  });
  on("keydown", ".board", (_, event) => {
    if (!/^(Arrow.*|Delete|Backspace)$/.test(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    act("key", event.key);
  });
}

// unpack returns the bytes of the Go program, which the page holds compressed and written as text.
function unpack() {
  const packed = atob(document.getElementById("program").textContent);
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function start() {
  program = await WebAssembly.compile(await unpack());
  goSupport();
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  for (const [key, value] of stored()) tell("stored " + key, value);
  addEventListener("storage", event => tell("stored " + event.key, event.newValue ?? "")); // from another tab
  tell("link", ""); // so that a damaged link leaves the page as it was last time
  readLink();
  listenForControls();
  listenForAlgebra();
  listenForPoints();
  listenForFiles();
  listenForSaving();
  listenForCells();
  listenForHistory();
}

start().catch(error => {
  document.getElementById("status").textContent = `This browser cannot run the page here (${error.message}).`;
});
