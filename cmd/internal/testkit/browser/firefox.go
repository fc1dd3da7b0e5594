package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A Firefox is a headless Firefox with one tab. It speaks Marionette over a local port: each message is its length
// in bytes, a colon, and JSON.
type Firefox struct {
	t    *testing.T
	to   net.Conn
	from *bufio.Reader
}

// OpenFirefox shows an address. It skips the test if there is no Firefox, unless NEED_BROWSER is set.
func OpenFirefox(t *testing.T, address string) *Firefox {
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	program := findFirefox()
	if program == "" && os.Getenv("NEED_BROWSER") == "" {
		t.Skip("Firefox is not installed")
	}
	f := &Firefox{t: t}
	f.connect(f.start(program))
	f.call("WebDriver:NewSession", `{"timeouts":{"implicit":60000}}`) // how long to wait for an element, in ms
	f.call("WebDriver:Navigate", fmt.Sprintf(`{"url":%q}`, address))
	return f
}

// Click clicks on an element.
func (f *Firefox) Click(selector string) {
	f.call("WebDriver:ElementClick", fmt.Sprintf(`{"id":%q}`, f.element(selector)))
}

// Type types into an element.
func (f *Firefox) Type(selector, text string) {
	f.call("WebDriver:ElementSendKeys", fmt.Sprintf(`{"id":%q,"text":%q}`, f.element(selector), text))
}

// WaitFor waits until a selector matches an element.
func (f *Firefox) WaitFor(selector string) { f.element(selector) }

// Eval returns the value of a JavaScript expression as text.
func (f *Firefox) Eval(expression string) string {
	script, _ := json.Marshal("return String(" + expression + ")")
	var result struct{ Value string }
	f.check(json.Unmarshal(f.call("WebDriver:ExecuteScript", `{"script":`+string(script)+`}`), &result))
	return result.Value
}

// element waits for the first element that a selector matches, and returns Marionette's name for it.
func (f *Firefox) element(selector string) string {
	const key = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	found := f.call("WebDriver:FindElement", fmt.Sprintf(`{"using":"css selector","value":%q}`, selector))
	var result struct{ Value map[string]string }
	f.check(json.Unmarshal(found, &result))
	return result.Value[key]
}

// findFirefox returns the program, or "". On a Mac it is an application, and not on PATH.
func findFirefox() string {
	for _, candidate := range []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"} {
		program, err := exec.LookPath(candidate)
		if err == nil {
			return program
		}
	}
	return ""
}

// start runs Firefox until the test ends, and returns the folder of its profile.
func (f *Firefox) start(program string) string {
	profile, err := os.MkdirTemp("", "ridgewalk-firefox")
	f.check(err)
	f.t.Cleanup(func() { os.RemoveAll(profile) })
	const freePort = `user_pref("marionette.port", 0);` // the usual one may belong to another Firefox
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(freePort), 0o666))
	command := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	f.check(command.Start())
	f.t.Cleanup(func() {
		command.Process.Kill()
		command.Wait()
	})
	return profile
}

// connect waits until Firefox writes its port into the profile, and dials that.
func (f *Firefox) connect(profile string) {
	var port []byte
	for start := time.Now(); len(port) == 0; time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			f.t.Fatal("Firefox opened no port")
		}
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
	}
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	f.check(err)
	f.t.Cleanup(func() { connection.Close() })
	f.check(connection.SetDeadline(time.Now().Add(5 * time.Minute)))
	f.to = connection
	f.from = bufio.NewReader(connection)
	f.receive() // its greeting
}

// call sends [0, id, command, parameters], and returns the result from the answer, [1, id, error, result].
// Only one call is open at a time, so all can have the same id.
func (f *Firefox) call(command, params string) json.RawMessage {
	request := fmt.Sprintf(`[0,1,%q,%s]`, command, params)
	_, err := fmt.Fprintf(f.to, "%d:%s", len(request), request)
	f.check(err)
	var answer [4]json.RawMessage
	f.check(json.Unmarshal(f.receive(), &answer))
	failure, result := answer[2], answer[3]
	if string(failure) != "null" {
		f.t.Fatalf("Firefox failed at %s: %s", request, failure)
	}
	return result
}

func (f *Firefox) receive() []byte {
	var length int
	_, err := fmt.Fscanf(f.from, "%d:", &length)
	f.check(err)
	content := make([]byte, length)
	_, err = io.ReadFull(f.from, content)
	f.check(err)
	return content
}

func (f *Firefox) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("cannot drive Firefox: %v", err)
	}
}
