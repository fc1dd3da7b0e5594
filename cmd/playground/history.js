
// The address follows the state, and the browser's history has an entry for each visit to a view or a level.
let linkTimer;
let situation; // names the link that was opened last. Back among its entries changes the place, and keeps all work.

// current returns a field of the link: the view, or the level if the course shows.
const current = name => new URLSearchParams(ridgewalk.link()).get(name);

// followLink waits a little, as browsers limit how often the address may change.
function followLink() {
  linkTimer ??= setTimeout(writeLink, 300);
}

function writeLink(method = "replaceState") {
  clearTimeout(linkTimer);
  linkTimer = null;
  try {
    history[method]({ situation, view: current("view"), level: current("level") }, "", "#" + ridgewalk.link());
  } catch {
    // A course site's frame may have no address of its own.
  }
}

function readLink() {
  clearTimeout(linkTimer);
  linkTimer = null;
  situation = history.state?.situation ?? Math.random();
  tell("link", location.hash.slice(1));
  followJob();
}

// goTo shows a view or a level.
function goTo(kind, name) {
  const isThere = name === current(kind);
  writeLink();
  tell(kind, name);
  if (!isThere) writeLink("pushState");
  if (kind === "level") scrollTo(0, 0);
  if (name === "data") prepareWorker();
}

async function copyLink(button) {
  const link = location.href.split("#")[0] + "#" + ridgewalk.link();
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied"; // until the next redraw
  } catch {
    prompt("Copy this link:", link);
  }
}

function listenForHistory() {
  on("click", "#copy", copyLink);
  addEventListener("blur", () => {
    if (linkTimer) writeLink(); // the user may be off to copy the address
  });
  addEventListener("popstate", ({ state }) => {
    if (state?.situation !== situation) {
      readLink();
      return;
    }
    tell("view", state.view);
    if (state.level) tell("level", state.level);
    writeLink();
  });
  addEventListener("keydown", event => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (!isUndo || !root.querySelector("[name=undo]:not([hidden])")) return;
    event.preventDefault();
    act("undo", "");
  });
}
