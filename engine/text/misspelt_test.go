package text

import "testing"

func TestOnlyASlipIsAMisspelling(t *testing.T) {
	for word, want := range map[string]string{"Gem": "gem", "armour": "armor", "gem": "", "gem_5": "", "Maker": "", "a": ""} {
		if got := Misspelt(word, []string{"gem", "armor"}); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
