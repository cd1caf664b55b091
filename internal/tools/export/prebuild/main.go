// Command prebuild writes the engine of a page to standard output. A release embeds that as web/engine.zip, and so needs no Go.
package main

import (
	"context"
	"log"
	"os"

	"drl/internal/tools/export"
)

func main() {
	engine, err := export.Engine(context.Background(), func() {})
	if err == nil {
		_, err = os.Stdout.Write(engine)
	}
	if err != nil {
		log.Fatal(err)
	}
}
