// Package payload turns what saves and recordings hold into bytes and back. It knows no game and no file.
package payload

import (
	"io"

	"github.com/fxamacker/cbor/v2"
)

// The encoding is canonical, so that equal games give equal bytes, and keeps
// strings as bytes, as scripts' text need not be UTF-8.
var (
	encoder = must(cbor.EncOptions{
		Sort: cbor.SortCanonical, NilContainers: cbor.NilContainerAsEmpty, String: cbor.StringToByteString,
		FieldName: cbor.FieldNameToTextString,
	}.EncMode())
	decoder = must(cbor.DecOptions{
		ByteStringToString: cbor.ByteStringToStringAllowed, MaxArrayElements: 1 << 20, MaxMapPairs: 1 << 20,
	}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Encode returns plain data as bytes.
func Encode[T any](value *T) ([]byte, error) { return encoder.Marshal(value) }

// Write is [Encode] into a stream.
func Write[T any](w io.Writer, value *T) error { return encoder.NewEncoder(w).Encode(value) }

// Decode is the reverse of [Encode]. It skips the fields that T lacks.
func Decode[T any](data []byte, into *T) error { return decoder.Unmarshal(data, into) }
