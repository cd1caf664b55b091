// Package shop describes, as plain data, the items and stores that a mod adds.
// It knows no file format, and no game in play.
package shop

import "drl/engine/data"

// Action is what an [Entry] does to its id.
type Action string

// The actions.
const (
	Add     Action = "add"
	Remove  Action = "remove"
	Replace Action = "replace"
)

// MaxPrice bounds prices, and the other numbers of an item.
const MaxPrice = 1 << 28

// Entry is one item of a manifest. Its texts are plain, with no colour codes.
type Entry struct {
	Action Action
	ID     string
	Line   int
	Stores []int

	Name, Plural, Description, Heading string

	Price, SellPercent int
	Limit, Uses        int // 0 if there is none
	Locked, Stacks     bool

	// Base is the id of the item to copy, as text; absent if none is named.
	Base data.Value
	// Attributes is an object of texts, each of which may name a blueprint field.
	Attributes data.Value
	Data       data.Value
}

// Store is one declaration of a store.
type Store struct {
	ID             int
	Name, Greeting string
	Items          []data.Value // ids, as texts with their lines
	Data           data.Value
}

// Share returns part/whole of a price, rounded down.
func Share(price, part, whole int) int {
	return int(min(int64(price)*int64(part)/int64(max(whole, 1)), MaxPrice))
}
