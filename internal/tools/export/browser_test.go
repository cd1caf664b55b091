package export

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"drl/internal/tools/drltest"
)

// The tests are those of web/test. Where DRL_BROWSER names a browser, nothing that is missing skips them.
func TestPagesInABrowser(t *testing.T) {
	const web = "../../../web"
	named := os.Getenv("DRL_BROWSER")
	browser, noBrowser := exec.LookPath(cmp.Or(named, "chromium"))
	_, noNode := exec.LookPath("node")
	_, noDriver := os.Stat(web + "/node_modules/puppeteer-core")
	if err := cmp.Or(noBrowser, noNode, noDriver); err != nil && named == "" {
		t.Skipf("this needs chromium, node, and npm ci in web: %v", err)
	} else if err != nil {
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
