package ui

import (
	"drl/api"
	"drl/internal/ui/view"
)

// mostFaults bounds the dialogs that one command can raise.
const mostFaults = 5

// noteFault keeps the first fault of each line, to be shown when the command
// has ended and is in the recording, or has kept the player waiting.
func (p *play) noteFault(fault *api.Fault) {
	place := fault.Position.String()
	if fault.Line == 0 {
		place += fault.Message
	}
	if !p.blamed[place] && len(p.faults) < mostFaults {
		if len(p.faults) == 0 {
			p.listening.showAt = p.Now().Add(faultDelay)
		}
		p.blamed[place], p.faults = true, append(p.faults, fault)
	}
}

const notAgain = "Errors on this line will not be shown again."

// showFaults ends each dialog with what is known of the game's future.
func (p *play) showFaults(outlook string) {
	if len(p.faults) == 0 {
		return
	}
	recording, faults := p.keeper.recordingFile(), p.faults
	p.faults = nil
	if p.keeper.storeRecording(p.game.Recording()) != nil || p.Page != nil {
		recording = ""
	}
	for _, fault := range faults {
		p.tell("Script error", view.Fault(fault, recording)+"\n\n@d"+outlook)
	}
}
