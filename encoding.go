package drl

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"drl/internal/store/save"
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

func corrupt(cause error) error { return fmt.Errorf("%w: %w", save.ErrCorrupt, cause) }

// Hash digests the engine's state, its generator, and all that scripts can
// reach. It is the same on every machine, wherever the scripts' files are.
func (g *Game) Hash() (string, error) {
	snapshot, err := g.scripts.Snapshot()
	if err != nil {
		return "", err
	}
	digest, heap := sha256.New(), snapshot.Heap.Hash()
	stream := encoder.NewEncoder(digest)
	if err := stream.Encode(snapshot.State); err != nil {
		return "", err
	}
	if err := stream.Encode(snapshot.Ledger.Profile); err != nil {
		return "", err
	}
	digest.Write(heap[:])
	return hex.EncodeToString(digest.Sum(nil)[:16]), nil
}
