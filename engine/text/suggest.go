package text

import (
	"fmt"
	"math"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestWord is the length in bytes above which a word is no mistyped name.
const longestWord = 64

// Suggest returns the known name that word was most likely meant to be, or ""
// if none is near. Letter case is ignored, a swap of two neighbouring letters
// is one slip, and a name that word begins or extends is a last resort. The
// order of known does not matter.
func Suggest(word string, known []string) string {
	if word == "" || len(word) > longestWord {
		return ""
	}
	lower := strings.ToLower(word)
	best, bestScore := "", math.MaxInt
	for _, name := range known {
		if name == "" || len(name) > 2*longestWord {
			continue
		}
		score, near := unlikeness(lower, strings.ToLower(name))
		score *= 2
		if name != word {
			score++
		}
		if near && (score < bestScore || score == bestScore && name < best) {
			best, bestScore = name, score
		}
	}
	return best
}

// DidYouMean returns the tail of a message that offers the name from [Suggest], or "".
func DidYouMean(word string, known []string) string {
	if near := Suggest(word, known); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}

// unlikeness scores a pair of lower-case words; the lower, the more alike.
func unlikeness(word, name string) (score int, near bool) {
	const slip, mostSlips, shortestPrefix = 2, 3, 3
	if swapped(word, name) {
		return slip - 1, true
	}
	short, long := min(len(word), len(name)), max(len(word), len(name))
	if allowed := min(long/3, mostSlips); long-short <= allowed {
		if slips := levenshtein.ComputeDistance(word, name); slips <= allowed {
			return slip * slips, true
		}
	}
	return slip*mostSlips + long - short, short >= shortestPrefix && word[:short] == name[:short]
}

// swapped reports whether a and b differ just in the order of two neighbours.
func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
