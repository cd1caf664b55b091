package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// character is one grapheme cluster with its colour code.
type character struct {
	text  string
	width int
	code  byte
}

// Wrap cleans s and breaks it into lines of at most width columns: at its own
// line ends, at spaces, and inside words that are too long. Indentation stays.
// Each line is coded text that opens in the colour in force there. A character
// wider than width gets a line to itself.
func Wrap(s string, width int) []string {
	var lines []string
	var paragraph []character
	for code, run := range runs(Clean(s)) {
		for state := -1; run != ""; {
			c := character{code: code}
			c.text, run, c.width, state = uniseg.FirstGraphemeClusterInString(run, state)
			if c.text == "\n" {
				lines, paragraph = wrapParagraph(lines, paragraph, width), paragraph[:0]
			} else {
				paragraph = append(paragraph, c)
			}
		}
	}
	return wrapParagraph(lines, paragraph, width)
}

func wrapParagraph(lines []string, rest []character, width int) []string {
	for {
		end := lineLength(rest, width)
		lines = append(lines, encode(rest[:end]))
		for end < len(rest) && rest[end].text == " " {
			end++
		}
		if rest = rest[end:]; len(rest) == 0 {
			return lines
		}
	}
}

// lineLength returns how many characters go on the next line.
func lineLength(chars []character, width int) int {
	wordEnd := 0
	for i, c := range chars {
		if i > 0 && c.text == " " && chars[i-1].text != " " {
			wordEnd = i
		}
		width -= c.width
		if width < 0 {
			if wordEnd > 0 {
				return wordEnd
			}
			return max(i, 1)
		}
	}
	return len(chars)
}

func encode(chars []character) string {
	var out strings.Builder
	code := byte('>')
	for _, c := range chars {
		if c.code != code {
			code = c.code
			out.Write([]byte{'@', code})
		}
		out.WriteString(Escape(c.text))
	}
	return out.String()
}
