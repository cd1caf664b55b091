package text

import "strconv"

// Count words a number of things whose plural ends in s: "1 game", "2 games".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
