package text

// Misspelt is [Suggest] for where unknown names are at home too: it returns only
// a name that word differs from by a slip, and "" for a word that is known.
func Misspelt(word string, known []string) string {
	near := Suggest(word, known)
	if extra := len(word) - len(near); near == word || max(extra, -extra) > 1 {
		return ""
	}
	return near
}
