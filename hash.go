package drl

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"

	"drl/internal/store/payload"
)

// Hash digests the engine's state, its generator, and all that scripts can reach. It is the
// same on every machine, wherever the scripts' files are, but not from release to release.
func (g *Game) Hash() (string, error) {
	snapshot, err := g.scripts.Snapshot()
	if err != nil {
		return "", err
	}
	digest, heap := sha256.New(), snapshot.Heap.Hash()
	if err := cmp.Or(payload.Write(digest, snapshot.State), payload.Write(digest, &snapshot.Ledger.Profile)); err != nil {
		return "", err
	}
	digest.Write(heap[:])
	return hex.EncodeToString(digest.Sum(nil)[:16]), nil
}

// hashOrCause lets a game that has no hash be recorded all the same; played again, it must lack one for the same cause.
func (g *Game) hashOrCause() string {
	hash, err := g.Hash()
	if err != nil {
		return "none (" + err.Error() + ")"
	}
	return hash
}
