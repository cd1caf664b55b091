package export

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"drl/internal/tools/drltest"
)

// The tests are those of web/test. They take a minute, so they run only where DRL_BROWSER names a browser.
func TestPagesInABrowser(t *testing.T) {
	const web = "../../../web"
	named := os.Getenv("DRL_BROWSER")
	if named == "" {
		t.Skip("this needs DRL_BROWSER=chromium, node, and npm ci in web")
	}
	browser, noBrowser := exec.LookPath(named)
	_, noNode := exec.LookPath("node")
	_, noDriver := os.Stat(web + "/node_modules/puppeteer-core")
	if err := cmp.Or(noBrowser, noNode, noDriver); err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(t.TempDir(), "drl.exe")
	if output, err := exec.Command("go", "build", "-o", program, "drl/cmd/drl").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	drltest.Must(Engine(t.Context(), func() {}))(t) // once, for all that follow

	for _, page := range []string{"game", "editor"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			script := filepath.Join("test", page+".test.js")
			drltest.Must(os.Stat(filepath.Join(web, script)))(t) // go test forgets a result when a file that it has seen changes
			node := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", script)
			node.Dir, node.Env = web, append(os.Environ(), "DRL="+program, "DRL_BROWSER="+browser)
			output, err := node.CombinedOutput()
			if t.Logf("%s", output); err != nil {
				t.Error(err)
			}
		})
	}
}
