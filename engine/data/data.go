// Package data holds the content of a mod's data file as a plain tree, which
// the readers of the formats make and scripts are shown. It knows no format and no Lua.
package data

// Kind is the type of a [Value].
type Kind uint8

// The kinds. The zero Value is Absent; Null was written in the file.
const (
	Absent Kind = iota
	Null
	Bool
	Number
	Text
	List
	Object
)

// String names the kind as a message would.
func (k Kind) String() string {
	return [...]string{"nothing", "null", "true or false", "a number", "a string", "a list", "an object"}[k]
}

// Value is one node of a tree. Saves store it under these keys.
type Value struct {
	Kind   Kind    `cbor:"1,keyasint,omitempty"`
	Key    string  `cbor:"2,keyasint,omitempty"` // its name, in an object
	Bool   bool    `cbor:"3,keyasint,omitempty"`
	Number float64 `cbor:"4,keyasint,omitempty"`
	Text   string  `cbor:"5,keyasint,omitempty"`
	Items  []Value `cbor:"6,keyasint,omitempty"` // of a list or an object, in the file's order

	// Line and Column, from 1, are where it is written; 0 if that is not known.
	Line, Column int `cbor:"-"`
}

// Of returns a number as a value.
func Of[N ~int | ~int32 | ~int64 | ~float32 | ~float64](n N) Value {
	return Value{Kind: Number, Number: float64(n)}
}

// OfText returns a string as a value.
func OfText(s string) Value { return Value{Kind: Text, Text: s} }

// OfBool returns true or false as a value.
func OfBool(b bool) Value { return Value{Kind: Bool, Bool: b} }

// OfList returns a list with a value for each element.
func OfList[T any](elements []T, convert func(T) Value) Value {
	list := Value{Kind: List, Items: make([]Value, len(elements))}
	for i, element := range elements {
		list.Items[i] = convert(element)
	}
	return list
}

// OfObject returns an object of members that have been given their names by [Value.As].
func OfObject(members ...Value) Value { return Value{Kind: Object, Items: members} }

// As returns the value as an object's member of that name.
func (v Value) As(key string) Value {
	v.Key = key
	return v
}

// Given reports whether the value is neither absent nor null.
func (v Value) Given() bool { return v.Kind > Null }

// Get returns an object's last member of that name. An absent one has the name
// and the object's line, so that it can be reported.
func (v Value) Get(key string) Value {
	for i := len(v.Items) - 1; i >= 0 && v.Kind == Object; i-- {
		if v.Items[i].Key == key {
			return v.Items[i]
		}
	}
	return Value{Key: key, Line: v.Line}
}
