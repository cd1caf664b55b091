package ui

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"time"

	"drl/internal/ui/canvas"
	"drl/internal/ui/scripted"
)

// withGrub sits down at the range with an enemy whose pictures are bars: as long as 2, 3, 5 and 7 for its four actions.
func withGrub(t *testing.T) (*sitting, func(time.Duration) scripted.Step) {
	s, now := atRange(t), time.Unix(1e9, 0)
	for name, width := range map[string]int{"idle": 2, "bite": 3, "dying": 5, "dead": 7} {
		bar, encoded := image.NewNRGBA(image.Rect(0, 0, width, 2)), bytes.Buffer{}
		for x := range width {
			bar.Set(x, 1, color.White)
		}
		_ = png.Encode(&encoded, bar) // a buffer cannot fail
		s.write(s.home("grubs", "enemies", name+".png"), encoded.String())
	}
	s.write(s.home("grubs", "enemies", "grub.json"), `{"fighterName": "grub", "description": "Pale.", "minHp": 1,
		"idle": [{"timePerFrame": 0, "frameNames": ["idle.png"]}], "attacksOneSide": [{"timePerFrame": 1, "frameNames": ["bite.png"]}],
		"dying": [{"timePerFrame": 1, "frameNames": ["dying.png"]}], "dead": [{"timePerFrame": 0, "frameNames": ["dead.png"]}]}`)
	s.paths, s.options.Now = append(s.paths, s.home("grubs")), func() time.Time { return now }
	return s, func(d time.Duration) scripted.Step {
		return scripted.Do(func(t *scripted.Terminal) {
			now = now.Add(d)
			t.Insert(keys("f12"))
		})
	}
}

const addGrub = `for b in level:beings() do if b ~= player then b:destroy() end end level.data.g = level:drop_being("grub", player.position + coord.new(1, 0))`

func TestAnEnemyIsAnimatedToTheEnd(t *testing.T) {
	s, pass := withGrub(t)
	s.play(
		console(addGrub), keys("x"), s.see(" ▄▄ ", "Pale."), keys("esc"),
		console("level.data.g:attack(player)"), keys("x"), s.see(" ▄▄▄ "), pass(time.Second), s.see(" ▄▄ "), keys("esc"),
		console("level.data.g:kill()"), keys("x right"), s.see(" ▄▄▄▄▄ ", "grub (dead)"), pass(time.Second), s.see(" ▄▄▄▄▄▄▄ "), keys("esc"),
		keys("w enter"), s.golden("bestiary"), keys("esc esc"),
		console(addGrub+" level.data.g.todam, level.data.g.tohit = 120, 50"), keys(". . . . . . . . enter"),
		s.see("Killed", " ▄▄▄ ", "killed by a grub"), keys("enter"), s.see("mountain of your kills: 1", " ▄▄▄▄▄▄▄ "), keys("enter enter"),
	)
}

func TestAPlainTerminalShowsTheGlyph(t *testing.T) {
	s, _ := withGrub(t)
	s.terminal.Size.Depth = canvas.Mono
	s.play(console(addGrub), keys("x"), s.see("!▄", "g grub"), keys("esc w enter"), s.see("!▄", "attacking"))
}
