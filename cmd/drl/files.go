package main

import (
	"fmt"
	"os"

	"drl"
	"drl/internal/store/disk"
)

// writeIfNamed writes the file that a flag names, if it was given.
func writeIfNamed(path string, data []byte) error {
	if path == "" {
		return nil
	}
	if err := disk.WriteOutput(path, data); err != nil {
		return &drl.PathError{Path: path, Err: err}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func size(data []byte) string {
	if len(data) < 1e6 {
		return fmt.Sprintf("%d KB", (len(data)+999)/1000)
	}
	return fmt.Sprintf("%.1f MB", float64(len(data))/1e6)
}
