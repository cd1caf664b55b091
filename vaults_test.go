package drl_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"drl"
	"drl/internal/tools/drltest"
)

const drawnVault = `
	register_vault "hut" {
		map = generator.read_map( "mine:maps/hut.txt" ), depth = { 8, 12 }, tags = { "floor" },
		legend = { ["█"] = "rwall", ["."] = "floor", ["+"] = "door" },
	}`

func mapMod(t *testing.T, script string, files map[string]string) (*drl.Content, string, error) {
	t.Helper()
	all := map[string]string{"mine/main.lua": script}
	for name, content := range files {
		all["mine/"+name] = content
	}
	folder := filepath.Join(drltest.Folder(t, all), "mine")
	content, err := drl.Load(folder)
	return content, folder, err
}

func TestSavesAndRecordingsCarryVaultsAndTheirFiles(t *testing.T) {
	picture := string(drltest.Must(os.ReadFile("testdata/hut.xp"))(t))
	content, folder, err := mapMod(t, drawnVault, map[string]string{"maps/hut.txt": "\ufeff █+█\r\n██.██\r\n ███\r\n", "hut.xp": picture})
	if err != nil {
		t.Fatal(err)
	}
	g := content.NewGame()
	g.Record()
	if err := g.Begin(drl.Setup{Level: content.ImpliedLevel(), Seed: 3}); err != nil || g.Enter() != nil || os.RemoveAll(folder) != nil {
		t.Fatal(err)
	}
	drltest.Equal(t, "the level", g.LevelID(), "hut")
	drltest.Equal(t, "the first generated depth", g.Rules().Player.Depth, 9)
	g = drltest.Reloaded(t, g)
	drltest.HoldsInLua(t, g, `generator.read_map( "mine:maps/hut.txt" ) == " █+█\n██.██\n ███"`,
		`generator.read_map( "MINE:Hut.xp" ) == " █+█ \n██.██\n ███ "`, `#select( 2, level:get_vault( "hut" ) )["█"] == 9`)
	if err := g.Recording().Verify(); err != nil {
		t.Error(err)
	}
}

func TestAMapFileThatCannotBeReadSaysWhy(t *testing.T) {
	files := map[string]string{
		"cut.xp": "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03", "huge.xp": strings.Repeat("x", 1<<20+1), "packed.txt": "\x1f\x8b\x08", "maps/hut.txt": "#",
	}
	for name, want := range map[string]string{
		"mine:cut.xp": "cut.xp: it is cut short", "mine:huge.xp": "1 MB at most", "mine:packed.txt": "it is not text",
		"mine:hut.txt": `did you mean "maps/hut.txt"`, "mine:../x.txt": "leads out", "mine:main.lua": "must end in .txt or .xp",
		"hut.txt": "needs the mod's name",
	} {
		if _, _, err := mapMod(t, `generator.read_map( "`+name+`" )`, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	if _, _, err := mapMod(t, "", files); err != nil {
		t.Errorf("files that nothing reads: %v", err)
	}
}
