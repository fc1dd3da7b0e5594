
// The data view's files stay here, and a worker does its jobs. Go says which job should be running.
const files = {}; // those chosen for fit, test and predict, and those that jobs have made
let reportBody = "";
let program; // the compiled Go, which each new worker is sent
let worker;
let running = ""; // the job that the worker is doing, in JSON
let jobTimer;

// serve is the worker's whole script, after Go's support. It is sent the program, and then jobs.
function serve() {
  let started;
  onmessage = async ({ data: { program, job, files } }) => {
    if (program) {
      const go = new Go();
      started = WebAssembly.instantiate(program, go.importObject).then(instance => void go.run(instance));
      return;
    }
    try {
      await started;
      const read = name => new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[name]));
      const progress = doing => postMessage({ doing });
      const outcome = JSON.parse(ridgewalk.work(job, read, progress));
      postMessage({ outcome });
    } catch (error) {
      postMessage({ failure: error.message });
    }
  };
}

function startWorker() {
  const script = new Blob([`(${goSupport})(); (${serve})();`], { type: "text/javascript" });
  worker = new Worker(URL.createObjectURL(script));
  worker.onmessage = ({ data: { doing, outcome, failure } }) => {
    if (doing) tell("progress", doing);
    else if (outcome) finish(outcome);
    else fail(failure);
  };
  worker.onerror = event => fail(event.message ?? "this site blocks it");
  worker.postMessage({ program });
}

// prepareWorker starts it while the user looks for a file. If that fails, the first job will say why.
function prepareWorker() {
  try {
    if (!worker) startWorker();
  } catch {
    stopWorker();
  }
}

function stopWorker() {
  worker?.terminate();
  worker = null;
}

function fail(reason) {
  stopWorker();
  finish({ Refusal: { Problem: `The work failed (${reason}); download this page and open it, or use the command` } });
}

// finish keeps what a job has made. Go needs to know only the names.
function finish(outcome) {
  for (const [name, text] of Object.entries(outcome.Made ?? {})) {
    if (name === "body") reportBody = text;
    else files[name] = new Blob([text]);
    outcome.Made[name] = "";
  }
  const isWanted = running && running === ridgewalk.job();
  running = "";
  if (isWanted) ridgewalk.handle("outcome", JSON.stringify(outcome));
  redraw();
  followJob();
}

// followJob makes the worker do the job that Go wants, after a pause in which the user may type on.
function followJob(pause = 0) {
  clearTimeout(jobTimer);
  if (running && running !== ridgewalk.job()) {
    stopWorker(); // there is no other way to interrupt it
    running = "";
  }
  jobTimer = setTimeout(() => {
    if (running || !ridgewalk.job()) return;
    running = ridgewalk.job();
    try {
      if (!worker) startWorker();
      worker.postMessage({ job: running, files });
    } catch (error) {
      fail(error.message);
    }
  }, pause);
}

// choose offers Go a file, and keeps it if Go takes it. The copy stays sound if the user then edits the file.
async function choose(purpose, file) {
  if (!file) return;
  const mostBytes = Number(root.querySelector("#data").dataset.mostBytes);
  if (file.size <= mostBytes) {
    const content = await file.arrayBuffer();
    files[purpose] = new Blob([content]);
  }
  act("file " + purpose, `${file.size} ${file.name}`);
}

// showReport fills the place that the view leaves. A report is too long to pass through every redraw.
function showReport() {
  const place = document.getElementById("report");
  if (!place || place.shown === reportBody) return;
  place.innerHTML = reportBody;
  place.shown = reportBody;
}

function listenForFiles() {
  on("change", "[type=file]", input => choose(input.name, input.files[0]));
  on("paste", "#paste", (_, event) => {
    event.preventDefault();
    const text = event.clipboardData.getData("text");
    choose("fit", text ? new File([text], "pasted.csv") : event.clipboardData.files[0]);
  });

  // A file that is dropped anywhere else would replace the page, and all that was typed into it.
  const hasFile = event => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", event => {
    if (hasFile(event)) event.preventDefault();
  });
  addEventListener("drop", event => {
    if (!hasFile(event)) return;
    event.preventDefault();
    if (!root.querySelector("#data")) goTo("view", "data");
    draw();
    const input = event.target.closest?.("label")?.querySelector("[type=file]"); // if it was dropped on one
    choose(input?.name ?? "fit", event.dataTransfer.files[0]);
  });
}
