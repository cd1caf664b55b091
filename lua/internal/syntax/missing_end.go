package syntax

import (
	"fmt"
	"strings"
)

// endedBlock is a keyword, with its line and that of its 'end'.
type endedBlock struct {
	keyword  string
	from, to int
}

// endHint guesses which block lacks its 'end', as the parser notices only much later.
func (p *parser) endHint(endMissing bool) string {
	switch {
	case !endMissing || p.recovery != nil && len(p.recovery.Errors) > 0:
		return ""
	case p.elseIfLine != 0:
		return fmt.Sprintf("; the 'else if' of line %d needs an 'end' of its own, unlike 'elseif'", p.elseIfLine)
	}
	lines := strings.Split(p.scanner.text, "\n")
	for _, block := range p.ended {
		if indentation(lines[block.to-1]) < indentation(lines[block.from-1]) {
			return fmt.Sprintf("; the '%s' of line %d may lack its 'end', as the one on line %d is indented less",
				block.keyword, block.from, block.to)
		}
	}
	return ""
}

func indentation(line string) int {
	blanks := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(blanks) + 3*strings.Count(blanks, "\t")
}
