package content

import (
	"drl/api/internal/decl"
)

const dataRow, dataDoc = "data: table", "The data file that it came from, read-only."

// TradeRows are the item fields that a manifest sets, and that a copy does not take from its base.
var TradeRows = []string{
	"name_plural: string", "What several are called.",
	"price: number", "What a shop asks for it, in coins.",
	"sell_percent: number", "The percentage of its price that a shop pays; with none it does not buy.",
	"limit: number", "The most that the player may carry.",
	"stacks: boolean", "Whether copies share one slot.",
	"locked: boolean", "Whether shops list it but do not sell it.",
	"heading: string", "What shops list it under.",
	"removed: any", "",
}

// presentation holds the rows of fields that only a graphical game would read.
var presentation = []string{
	"sprite psprite blsprite: any", decl.NoEffect,
	"coscolor glow overlay: any", decl.NoEffect,
	"sound_id color_id: any", decl.NoEffect,
}
