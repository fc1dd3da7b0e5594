package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"example.com/ridgewalk/cmd/internal/testkit/golden"
)

// serveSandboxed serves the playground as a course site does, and returns its address.
func serveSandboxed(t *testing.T) string {
	page := pageOf(t, "playground")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
		io.WriteString(w, page)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestInASandboxFirefoxOffersTheTextToCopy(t *testing.T) {
	f := OpenFirefox(t, serveSandboxed(t)+"/#v=1&problem=ridge&view=algebra")
	const working = "w = inv(X'X + αI)X'y"
	f.Type("#working", working)
	f.WaitFor(".line.leap") // so the page has been drawn since the last key
	f.Click("a[download]")

	f.WaitFor("dialog[open] textarea:focus")
	golden.Says(t, f.Eval(`document.querySelector("dialog").innerText`), "may block saving", "algebra-ridge.txt")
	const selected = `(box => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)`
	golden.Says(t, f.Eval(selected), "problem: ridge", working)

	f.Click("dialog [value=close]")
	f.WaitFor("body:not(:has(dialog))")
	if kept := f.Eval(`document.querySelector("#working").value`); kept != working {
		t.Errorf("the working is now %q", kept)
	}
}

func TestAnOrdinaryPageSavesWithoutAWarning(t *testing.T) {
	v := openPlayground(t)
	v.Click("[value=data]")
	v.Click("[name=sample]")
	v.finish()
	v.saved("model.json")
	v.Click("[value=algebra]")
	v.Click("#working")
	v.Type("w = y")
	v.Send("Page.setDownloadBehavior", `{"behavior":"deny"}`) // or a file could arrive as the folder is removed
	v.Click("a[download][href]")
	if v.Eval(`document.querySelector("dialog")`) != "null" {
		t.Errorf("the page says: %s", v.text("dialog"))
	}
}
