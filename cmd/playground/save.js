
// A course site may show the page in a sandbox, where the browser drops a download and tells nobody. No script can
// see whether a file arrived. So the download is always tried, and where it may fail, its text is offered as well.

function mayBeSandboxed() {
  if (window !== top) return true; // the frame's rules belong to the site around it
  if (!location.protocol.startsWith("http")) return false; // only a server can send a sandbox policy
  try {
    document.domain = document.domain; // every sandbox forbids this, whatever else it allows
    return false;
  } catch {
    return true;
  }
}

// offerText shows a file's text, ready to copy. The dialog stands outside the root, where a redraw would remove it.
function offerText(name, text) {
  const dialog = document.createElement("dialog");
  dialog.id = "offer";
  dialog.setAttribute("aria-labelledby", "offer-title");
  dialog.innerHTML = `
    <h2 id="offer-title">This site may block saving</h2>
    <p>If no file arrived, copy this text into a plain text editor, and save it as <b></b></p>
    <textarea rows="12" readonly autofocus aria-label="The file’s text"></textarea>
    <div class="buttons">
      <button value="copy">Copy</button>
      <button value="close">Close</button>
      <span role="status"></span>
    </div>`;
  const box = dialog.querySelector("textarea");
  dialog.querySelector("b").textContent = name;
  fillBox(box, text);

  dialog.querySelector("[value=copy]").onclick = () => {
    selectAll(box);
    const isCopied = document.execCommand("copy"); // a frame may be denied navigator.clipboard
    dialog.querySelector("[role=status]").textContent = isCopied ? "Copied." : "Copy the selected text by hand.";
  };
  dialog.querySelector("[value=close]").onclick = () => dialog.close(); // a sandbox would block a form
  dialog.onclose = () => dialog.remove();

  document.body.append(dialog);
  dialog.showModal();
  selectAll(box);
}

// fillBox shows only the start of a long text, as laying out megabytes would freeze the page. A copy takes it all.
function fillBox(box, text) {
  const mostShown = 100_000;
  box.value = text.slice(0, mostShown);
  if (text.length <= mostShown) return;
  box.value += "\n… The rest is not shown, but Copy takes it too.";
  box.oncopy = event => {
    event.preventDefault();
    event.clipboardData.setData("text/plain", text);
  };
}

function selectAll(box) {
  box.focus();
  box.setSelectionRange(0, box.value.length, "backward"); // so that Firefox shows the start of the text
  box.scrollTop = 0; // and so that Chromium does
}

// textOf reads an address of the form "data:type,text", whose text is percent-encoded.
function textOf(address) {
  return decodeURIComponent(address.slice(address.indexOf(",") + 1));
}

// save downloads one of the files that the data view's jobs have made.
function save(name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(files[name]);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function listenForSaving() {
  on("click", "a[download][href]", link => {
    if (mayBeSandboxed()) offerText(link.download, textOf(link.href));
  });
  on("click", "[data-save]", async button => {
    const name = button.dataset.save;
    save(name);
    if (mayBeSandboxed()) offerText(name, await files[name].text());
  });
}
