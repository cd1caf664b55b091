package settings

import (
	"errors"
	"testing"
)

func TestAChangeLeavesTheRestOfTheFile(t *testing.T) {
	for before, want := range map[string]string{
		"": "animation = \"fast\"\n\n[keys]\nfire = []\nlook = [\"f\"]\n",
		"# mine\r\nanimation = 'slow' # why\r\n\r\n[keys] # keys\r\nfire = [\r\n  'f', # old\r\n  'ä',\r\n] # end\r\n": "# mine\r\nanimation = \"fast\" # why\r\n\r\n[keys] # keys\r\nfire = [\"ä\"] # end\r\nlook = [\"f\"]\r\n",
		"mouse = false # no\n[keys]":  "mouse = false # no\nanimation = \"fast\"\n[keys]\nfire = []\nlook = [\"f\"]",
		"keys.look = '#' # hash\n":    "animation = \"fast\"\nkeys.look = [\"f\"] # hash\nkeys.fire = []\n",
		"keys = { look = 'q' } # q\n": "animation = \"fast\"\nkeys = { look = [\"f\"], fire = [] } # q\n",
		"\ufeffkeys = {}":             "animation = \"fast\"\nkeys = { fire = [], look = [\"f\"] }",
	} {
		f := NewFile([]byte(before))
		err := f.Set(Options[0], "fast")
		loser, bindErr := f.Bind(Look, []Key{"f"})
		got, problems := Parse("", f.Bytes())
		if string(f.Bytes()) != want || loser != Fire || errors.Join(append(problems, err, bindErr)...) != nil || got.Keys.Action("f") != Look {
			t.Errorf("%q became %q, want %q (%v, %v, %v)", before, f.Bytes(), want, problems, err, bindErr)
		}
	}
}

func TestABrokenFileIsNotChanged(t *testing.T) {
	f := NewFile([]byte("mouse = nope"))
	if err := f.Set(Options[0], "fast"); !errors.Is(err, ErrUnreadable) || string(f.Bytes()) != "mouse = nope" {
		t.Errorf("%v, %q", err, f.Bytes())
	}
}
