package canvas

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// lookalikes lists, after each ASCII character, those that it stands in for.
var lookalikes = []string{
	" \x00", ".·∙•…", "-─━═—–▬░", "|│║", "#█▓▒▀▄▌▐■≡", "=≈", ",∴", ">►»→", "<◄«←", "^▲↑", "v▼↓", "'‘’", "\"“”", "x×", "*☼♦", "o○°",
}

// Plain returns the ASCII character that looks most like r.
func Plain(r rune) rune {
	if r >= ' ' && r <= '~' {
		return r
	}
	for _, row := range lookalikes {
		if strings.ContainsRune(row, r) {
			return rune(row[0])
		}
	}
	if r >= '─' && r <= '╿' {
		return '+'
	}
	if base := norm.NFD.String(string(r))[0]; base >= ' ' && base < utf8.RuneSelf-1 {
		return rune(base)
	}
	return '?'
}
